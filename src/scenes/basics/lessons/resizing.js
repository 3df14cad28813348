// section: draw
function draw(width, height) {
  const radius = Math.min(width, height) / 3;

  ctx.fillStyle = "gold";
  ctx.fillRect(0, 0, width, height);

  ctx.fillStyle = "purple";
  ctx.beginPath();
  ctx.arc(width / 2, height / 2, radius,
    0, 2 * Math.PI);
  ctx.fill();

  ctx.beginPath();
  ctx.moveTo(width, height - 30);
  ctx.lineTo(width, height);
  ctx.lineTo(width - 30, height);
  ctx.fill();
}
