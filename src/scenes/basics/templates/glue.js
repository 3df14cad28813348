// The browser code that lessons share. glue.c.in explains the syntax.

// section: render
function render() {
  const { width, height } = ctx.canvas;

  ctx.clearRect(0, 0, width, height);
  draw();
}

// section: resize
function render() {
  const { canvas } = ctx;
  const width =
    canvas.clientWidth || canvas.width;
  const height =
    canvas.clientHeight || canvas.height;

  // Setting the size also clears it.
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  ctx.scale(
    devicePixelRatio, devicePixelRatio);
  draw(width, height);
}

ctx.canvas.style.cssText = `position: fixed;
  inset: 0; width: 100%; height: 100%`;
addEventListener("resize", render);

// section: loop
let lastTime;

function tick(now) {
  // A stall must not become a jump.
  const seconds =
    Math.min((now - lastTime) / 1000, 0.05);

  if (lastTime !== undefined)
    update(seconds);
  lastTime = now;
  render();
  requestAnimationFrame(tick);
}

requestAnimationFrame(tick);

// section: keys
function setKey(event, held) {
  const name = {
    ArrowLeft: "left",
    ArrowRight: "right",
    ArrowUp: "up",
    ArrowDown: "down",
  }[event.key];

  if (name) {
    state.keys[name] = held;
    event.preventDefault();
  }
}

function releaseKeys() {
  for (const name in state.keys)
    state.keys[name] = false;
}

addEventListener("keydown",
  (event) => setKey(event, true));
addEventListener("keyup",
  (event) => setKey(event, false));
addEventListener("blur", releaseKeys);

// section: pointer
const { canvas } = ctx;

canvas.addEventListener("pointermove", (e) => {
  movePointer(e.offsetX, e.offsetY);
  render();
});
canvas.addEventListener("pointerdown", (e) => {
  pressPointer(e.offsetX, e.offsetY);
  render();
});
addEventListener("pointerup", releasePointer);

// section: window
render();
