// section: state
const WIDTH = 400, HEIGHT = 300;
// 8 by 3, each 50 by 20
const BRICK_COUNT = 24, BRICK_TOP = 40;
const PADDLE_TOP = 280, RADIUS = 6;

function createState() {
  return {
    keys: { left: 0, right: 0, up: 0 },
    broken: Array(BRICK_COUNT).fill(false),
    served: false,
    paddle: 200,
    x: 200, y: PADDLE_TOP - RADIUS,
    dx: 0, dy: 0,
    score: 0, lives: 3,
  };
}

let state = createState();

// section: update
function clamp(value, low, high) {
  return Math.max(low, Math.min(value, high));
}

function breakBrick() {
  const column = Math.floor(state.x / 50);
  const row =
    Math.floor((state.y - BRICK_TOP) / 20);
  const i = 8 * row + clamp(column, 0, 7);

  if (i < 0 || i >= BRICK_COUNT
      || state.broken[i])
    return;

  state.broken[i] = true;
  state.dy = -state.dy;
  if (++state.score % BRICK_COUNT === 0) {
    state.broken.fill(false);
    state.served = false;
  }
}

function moveBall(seconds) {
  const offset = state.x - state.paddle;

  state.x += state.dx * seconds;
  state.y += state.dy * seconds;
  if (state.x < RADIUS)
    state.dx = Math.abs(state.dx);
  if (state.x > WIDTH - RADIUS)
    state.dx = -Math.abs(state.dx);
  if (state.y < RADIUS)
    state.dy = Math.abs(state.dy);
  if (state.y > PADDLE_TOP - RADIUS
      && Math.abs(offset) < 40 + RADIUS) {
    state.dx = 5 * offset;
    state.dy = -Math.abs(state.dy);
  }
  breakBrick();
}

function update(seconds) {
  const { keys } = state;

  state.paddle +=
    (keys.right - keys.left) * 320 * seconds;
  state.paddle = clamp(state.paddle, 40, 360);
  if (state.served) {
    moveBall(seconds);
  } else {
    state.x = state.paddle;
    state.y = PADDLE_TOP - RADIUS;
    state.dx = 70;
    state.dy = -220 - 2 * state.score;
    state.served = keys.up;
  }

  if (state.y > HEIGHT) {
    state.served = false;
    if (--state.lives === 0)
      state = createState();
  }
}

// section: draw
function drawScore(score) {
  ctx.font = "20px sans-serif";
  ctx.fillText(score, 10, 28);
}

function draw() {
  ctx.fillStyle = "orange";
  for (let i = 0; i < BRICK_COUNT; i++) {
    const x = i % 8 * 50;
    const y =
      BRICK_TOP + Math.floor(i / 8) * 20;

    if (!state.broken[i])
      ctx.fillRect(x + 2, y + 2, 46, 16);
  }

  ctx.fillStyle = "purple";
  for (let i = 0; i < state.lives; i++)
    ctx.fillRect(380 - 16 * i, 15, 10, 10);
  ctx.fillRect(state.paddle - 40, PADDLE_TOP,
    80, 10);
  drawScore(state.score);

  ctx.fillStyle = "red";
  ctx.beginPath();
  ctx.arc(state.x, state.y, RADIUS,
    0, 2 * Math.PI);
  ctx.fill();
}
