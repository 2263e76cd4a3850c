// Two sides race for the match of two cards. Each taps on its own card, so a tap tells who scores.
"use strict";

const POINTS_TO_WIN = 10;
// In milliseconds: how long the match is shown, and how long a side waits after a wrong tap.
const MATCH_SHOWN = 1100;
const PENALTY = 2000;
// In millimeters on the card: how far beside a symbol a tap still counts.
const TAP_REACH = 2;
// By their place on the keyboard, whatever its layout.
const SIDE_KEYS = [
  { back: "KeyA", on: "KeyD", take: "KeyS" },
  { back: "ArrowLeft", on: "ArrowRight", take: "ArrowDown" },
];

const sides = [...document.querySelectorAll(".side")].map((element, at) => ({
  element,
  keys: SIDE_KEYS[at],
  name: element.querySelector(".team").textContent,
  score: 0,
  // Those of its card: a name and an element each, clockwise from the top.
  symbols: [],
  // The index of the one that its keys have chosen.
  chosen: null,
  penalty: null,
}));

// By pile, the cards that are yet to be shown.
const stacks = new Map(game.cards.map((card) => [card.pile, []]));
let match = null;
let nextPair = null;

// No card comes again before its pile is used up.
function draw(pile, besides) {
  let stack = stacks.get(pile).filter((card) => card !== besides);
  if (!stack.length) {
    stack = shuffled(game.cards.filter((card) => card.pile === pile && card !== besides));
  }
  stacks.set(pile, stack);
  return stack.pop();
}

function deal() {
  clearTimeout(nextPair);
  // One pile may be the harder one, so chance decides who gets it.
  const [firstPile, secondPile = firstPile] = shuffled(stacks.keys());
  const first = draw(firstPile, null);
  showCard(sides[0], first);
  showCard(sides[1], draw(secondPile, first));
  const [own, others] = sides.map((side) => side.symbols.map((symbol) => symbol.name));
  match = own.find((name) => others.includes(name));
}

function showCard(side, card) {
  const fromTop = (at) => Math.atan2(-at.x, at.y);
  const placements = [...card.placements].sort((a, b) => fromTop(a) - fromTop(b));
  side.symbols = placements.map((at) => symbolAt(at, side));
  side.chosen = null;
  endPenalty(side);

  const reaches = side.symbols.map((symbol) => symbol.reach);
  const elements = side.symbols.map((symbol) => symbol.element);
  const ground = drawing(`pile${card.pile}`);
  const whole = picture(game.width + 1, game.height + 1, {}, ground, ...reaches, ...elements);
  side.element.querySelector(".card").replaceChildren(whole);
  const number = game.cards.indexOf(card) + 1;
  side.element.querySelector(".number").textContent = filled(byId("table").dataset.card, { number });
}

// A symbol's reach lies under all symbols, so that it never takes a tap from a neighbor.
function symbolAt(at, side) {
  const { symbol: name, outline } = game.faces[at.face];
  const transform = `translate(${at.x} ${at.y}) rotate(${at.angle}) scale(${at.size})`;
  const shape = { points: outline.join(" "), "stroke-width": (2 * TAP_REACH) / at.size };
  const reach = svgElement("polygon", { class: "reach", transform, ...shape });
  const element = svgElement(
    "g",
    { class: "symbol", transform, color: at.color, role: "button", tabindex: 0, "aria-label": name },
    svgElement("polygon", shape),
    drawing(`face${at.face}`),
  );
  const symbol = { name, element, reach };
  for (const target of [element, reach]) {
    // Not "click", which a browser drops while the other side's finger is on the screen.
    target.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      take(side, symbol);
    });
  }
  element.addEventListener("keydown", (event) => event.key === "Enter" && take(side, symbol));
  return symbol;
}

function take(side, symbol) {
  if (match === null || side.penalty) return;
  if (symbol.name !== match) {
    side.element.classList.add("waits");
    side.penalty = setTimeout(() => endPenalty(side), PENALTY);
    return;
  }
  setScore(side, side.score + 1);
  byId("told").textContent = filled(byId("told").dataset.point, { team: side.name });
  side.element.classList.add("scores");
  showMatch(side.score === POINTS_TO_WIN ? () => finish(side) : deal);
}

function endPenalty(side) {
  clearTimeout(side.penalty);
  side.penalty = null;
  side.element.classList.remove("waits", "scores");
}

function showMatch(then) {
  if (match === null) return;
  for (const symbol of sides.flatMap((side) => side.symbols)) {
    symbol.element.classList.add(symbol.name === match ? "match" : "other");
    symbol.reach.classList.toggle("match", symbol.name === match);
  }
  match = null;
  nextPair = setTimeout(then, MATCH_SHOWN);
}

function choose(side, step) {
  const count = side.symbols.length;
  const from = side.chosen ?? (step > 0 ? -1 : 0);
  side.chosen = (from + step + count) % count;
  side.symbols.forEach(({ reach }, at) => reach.classList.toggle("chosen", at === side.chosen));
}

function setScore(side, score) {
  side.score = score;
  side.element.querySelector(".score").textContent = score;
}

function start() {
  for (const side of sides) setScore(side, 0);
  deal();
}

function finish(winner) {
  byId("news").textContent = filled(byId("news").dataset.wins, { team: winner.name });
  byId("result").textContent = sides.map((side) => side.score).join(" : ");
  byId("start").textContent = byId("restart").textContent;
  byId("pause").showModal();
}

onKey((event) => {
  if (event.key === " ") showMatch(deal);
  for (const side of sides) {
    if (event.code === side.keys.back) choose(side, -1);
    if (event.code === side.keys.on) choose(side, 1);
    if (event.code === side.keys.take && side.chosen !== null) take(side, side.symbols[side.chosen]);
  }
});

byId("skip").addEventListener("click", () => showMatch(deal));
byId("restart").addEventListener("click", start);
byId("pause").addEventListener("close", start);

byId("news").textContent = filled(byId("news").dataset.how, { points: POINTS_TO_WIN });
byId("pause").showModal();
