// section: state
// A canvas that is never cleared would
// also do. GTK offers no such thing.
const state = {
  time: 0,
  trail: new OffscreenCanvas(400, 300),
};

function drawDot(ctx, time) {
  ctx.fillStyle = "purple";
  ctx.beginPath();
  ctx.arc(200 + 150 * Math.cos(2 * time),
    150 + 110 * Math.sin(3 * time), 16,
    0, 2 * Math.PI);
  ctx.fill();
}

// section: update
function update(seconds) {
  const ctx = state.trail.getContext("2d");

  state.time += seconds;
  drawDot(ctx, state.time);

  // Erasing a little fades the trail.
  ctx.save();
  ctx.globalCompositeOperation =
    "destination-out";
  ctx.globalAlpha = 4 * seconds;
  ctx.fillRect(0, 0, 400, 300);
  ctx.restore();
}

// section: draw
function draw() {
  ctx.drawImage(state.trail, 0, 0);
  drawDot(ctx, state.time);
}
