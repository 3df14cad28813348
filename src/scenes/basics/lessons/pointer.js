// section: state
const RADIUS = 50;
const state = {
  discs: [
    { x: 110, y: 120 },
    { x: 180, y: 180 },
    { x: 300, y: 130 },
  ],
  pointer: { x: 0, y: 0 },
  hovered: -1, // an index, or -1
  pressed: false,
};

// section: hit-test
function findDisc(x, y) {
  return state.discs.findLastIndex((disc) =>
    Math.hypot(x - disc.x, y - disc.y)
      <= RADIUS);
}

function movePointer(x, y) {
  if (!state.pressed) {
    state.hovered = findDisc(x, y);
  } else if (state.hovered >= 0) {
    const disc = state.discs[state.hovered];

    disc.x += x - state.pointer.x;
    disc.y += y - state.pointer.y;
  }
  state.pointer = { x, y };
}

function pressPointer(x, y) {
  movePointer(x, y);
  state.pressed = true;
}

function releasePointer() {
  state.pressed = false;
}

// section: draw
function draw() {
  state.discs.forEach((disc, i) => {
    ctx.fillStyle = i === state.hovered
      ? "orange"
      : `rgb(${102 * i} 51 153)`;
    ctx.beginPath();
    ctx.arc(disc.x, disc.y, RADIUS,
      0, 2 * Math.PI);
    ctx.fill();
  });
}
