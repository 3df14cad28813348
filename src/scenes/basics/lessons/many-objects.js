// section: state
const WIDTH = 400, HEIGHT = 300;
const COUNT = 24, RADIUS = 12;
const state = { balls: [] };

for (let i = 0; i < COUNT; i++)
  state.balls.push({
    x: 200 + (30 + 4 * i) * Math.cos(i),
    y: 150 + (30 + 4 * i) * Math.sin(i),
    dx: 120 * Math.cos(i),
    dy: 120 * Math.sin(i),
  });

// section: update
function update(seconds) {
  for (const ball of state.balls) {
    ball.x += ball.dx * seconds;
    ball.y += ball.dy * seconds;
    if (ball.x < RADIUS)
      ball.dx = Math.abs(ball.dx);
    if (ball.x > WIDTH - RADIUS)
      ball.dx = -Math.abs(ball.dx);
    if (ball.y < RADIUS)
      ball.dy = Math.abs(ball.dy);
    if (ball.y > HEIGHT - RADIUS)
      ball.dy = -Math.abs(ball.dy);
  }
}

// section: draw
function draw() {
  state.balls.forEach((ball, i) => {
    ctx.fillStyle = `rgb(${10 * i} 51 153)`;
    ctx.beginPath();
    ctx.arc(ball.x, ball.y, RADIUS,
      0, 2 * Math.PI);
    ctx.fill();
  });
}
