// section: state
const state = { time: 0 };

// section: update
function update(seconds) {
  state.time += seconds;
}

// section: draw
function draw() {
  // A function of time cannot drift.
  const { time } = state;
  const x = 200 + 150 * Math.cos(2 * time);
  const y = 150 + 80 * Math.sin(4 * time);

  ctx.fillStyle = "purple";
  ctx.beginPath();
  ctx.arc(x, y, 24, 0, 2 * Math.PI);
  ctx.fill();
}
