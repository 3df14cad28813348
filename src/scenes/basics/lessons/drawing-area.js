// section: draw
function draw() {
  ctx.fillStyle = "gold";
  ctx.beginPath();
  ctx.arc(200, 150, 100, 0, 2 * Math.PI);
  ctx.fill();

  ctx.fillStyle = "purple";
  ctx.fillRect(155, 105, 16, 36);
  ctx.fillRect(229, 105, 16, 36);

  ctx.strokeStyle = "purple";
  ctx.lineWidth = 10;
  ctx.beginPath();
  ctx.arc(200, 150, 65, 0.4, Math.PI - 0.4);
  ctx.stroke();
}
