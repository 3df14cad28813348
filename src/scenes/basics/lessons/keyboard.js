// section: state
const WIDTH = 400, HEIGHT = 300;
const SIZE = 40, SPEED = 220;
const state = {
  keys: { left: 0, right: 0, up: 0, down: 0 },
  x: 180,
  y: 130,
};

// section: update
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

function update(seconds) {
  const { keys } = state;
  const step = SPEED * seconds;

  state.x += (keys.right - keys.left) * step;
  state.y += (keys.down - keys.up) * step;
  state.x = clamp(state.x, 0, WIDTH - SIZE);
  state.y = clamp(state.y, 0, HEIGHT - SIZE);
}

// section: draw
function draw() {
  ctx.fillStyle = "purple";
  ctx.fillRect(state.x, state.y, SIZE, SIZE);
}
