// Bingo's caller. A round is an order of all calls, and how many of them are made.
"use strict";

const STORAGE_KEY = `playpress.bingo.${game.key}`;
const RECENT_CALLS = 5;
// The zero of each script whose keyboards type digits of their own.
const ZEROS = ["0", "٠", "۰", "０"].map((zero) => zero.codePointAt(0));

let round = remembered() ?? newRound(null);
let showsAnswer = false;

// `before` is the round that Undo returns to, after a slip of the finger.
function newRound(before) {
  return { order: shuffled(game.calls.keys()), made: 0, before };
}

function isRound(saved) {
  const count = game.calls.length;
  const hasAll = saved.order.length === count && game.calls.every((_, n) => saved.order.includes(n));
  const isCounted = Number.isInteger(saved.made) && saved.made >= 0 && saved.made <= count;
  return hasAll && isCounted && (!saved.before || isRound(saved.before));
}

function remembered() {
  try {
    const saved = JSON.parse(localStorage.getItem(STORAGE_KEY));
    return isRound(saved) ? saved : null;
  } catch {
    // Nothing is saved, or the browser forbids it.
    return null;
  }
}

function goOnWith(changed) {
  round = changed;
  showsAnswer = false;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(round));
  } catch {
    byId("forgets").hidden = false;
  }
  show();
}

function callNext() {
  if (round.made < game.calls.length) goOnWith({ ...round, made: round.made + 1 });
}

function undo() {
  if (round.made > 0) goOnWith({ ...round, made: round.made - 1 });
  else if (round.before) goOnWith(round.before);
}

function toggleAnswer() {
  showsAnswer = !showsAnswer && !byId("reveal").disabled;
  show();
}

const callsMade = () => round.order.slice(0, round.made).map((number) => game.calls[number]);
const hasAnswer = (call) => call.answer.id !== call.question.id;

function face(view) {
  return picture(view.width, view.height, { role: "img", "aria-label": view.label }, drawing(view.id));
}

function listed(calls) {
  return calls.map((call, at) => {
    const number = htmlElement("span", "number", at + 1);
    return htmlElement("li", "paper", number, face(call.question));
  });
}

function show() {
  const calls = callsMade();
  const call = calls[calls.length - 1];
  const count = { number: round.made, total: game.calls.length };
  byId("count").textContent = call ? filled(byId("count").dataset.text, count) : "";
  byId("ready").hidden = Boolean(call);
  byId("question").hidden = !call;
  byId("question").replaceChildren(call ? face(call.question) : "");
  byId("answer").hidden = !showsAnswer;
  byId("answer").replaceChildren(showsAnswer ? face(call.answer) : "");
  byId("recent").replaceChildren(...listed(calls).slice(-RECENT_CALLS - 1, -1).reverse());

  byId("next").disabled = round.made === game.calls.length;
  byId("reveal").disabled = !call || !hasAnswer(call);
  byId("reveal").setAttribute("aria-pressed", showsAnswer);
  byId("undo").disabled = !call && !round.before;
  byId("show-calls").disabled = !call;
  byId("new-round").disabled = !call;
}

function showAllCalls() {
  if (round.made === 0) return;
  byId("all-calls").replaceChildren(...listed(callsMade()));
  byId("so-far").showModal();
}

function inAsciiDigits(text) {
  return text.replace(/\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0);
    const zero = ZEROS.find((first) => code >= first && code < first + 10);
    return zero ? code - zero : digit;
  });
}

function check(typed) {
  const verdict = byId("verdict");
  const number = Number(inAsciiDigits(typed));
  const card = game.cards[number - 1];
  byId("card").hidden = !card;
  byId("checked").showModal();
  if (!card) {
    verdict.className = "";
    verdict.textContent = filled(verdict.dataset.unknown, { last: game.cards.length });
    return;
  }
  // Of each square, the call that marks it. A line is complete with the last of its squares.
  const markedAt = card.map((call) => round.order.indexOf(call) + 1);
  const completeAt = (line) => Math.max(...line.map((square) => markedAt[square]));
  const complete = game.lines.filter((line) => completeAt(line) <= round.made);
  const marked = markedAt.map((call) => call <= round.made);

  let text = verdict.dataset.waits;
  if (complete.length) text = marked.every(Boolean) ? verdict.dataset.full : verdict.dataset.wins;
  const since = Math.min(...complete.map(completeAt));
  verdict.textContent = filled(text, { card: number, call: since });
  verdict.className = complete.length ? "wins" : "";
  showCard(card, marked, complete.flat());
}

function showCard(card, marked, winning) {
  const cells = Array.from({ length: game.rows * game.columns }, () =>
    htmlElement("div", "paper free", "★"));
  game.squares.forEach(([row, column], square) => {
    const cell = htmlElement("div", "paper", face(game.calls[card[square]].answer));
    cell.classList.toggle("marked", marked[square]);
    cell.classList.toggle("winning", winning.includes(square));
    cells[row * game.columns + column] = cell;
  });
  byId("card").style.setProperty("--rows", game.rows);
  byId("card").style.setProperty("--columns", game.columns);
  byId("card").replaceChildren(...cells);
}

// A presenter's remote sends Page Down and Page Up.
const isRightToLeft = document.dir === "rtl";
const KEYS = {
  " ": callNext,
  Enter: callNext,
  PageDown: callNext,
  PageUp: undo,
  ArrowRight: isRightToLeft ? undo : callNext,
  ArrowLeft: isRightToLeft ? callNext : undo,
  ArrowDown: toggleAnswer,
  ArrowUp: showAllCalls,
};

onKey((event) => {
  if (/^\p{Nd}$/u.test(event.key)) byId("number").focus();
  if (!KEYS[event.key]) return;
  event.preventDefault();
  KEYS[event.key]();
});

byId("stage").addEventListener("click", callNext);
byId("next").addEventListener("click", callNext);
byId("reveal").addEventListener("click", toggleAnswer);
byId("undo").addEventListener("click", undo);
byId("show-calls").addEventListener("click", showAllCalls);
byId("new-round").addEventListener("click", () => goOnWith(newRound({ ...round, before: null })));
byId("claim").addEventListener("submit", (event) => {
  event.preventDefault();
  const typed = byId("number").value;
  byId("number").value = "";
  byId("number").blur();
  check(typed);
});

// A second window, such as the one on the projector, follows this one.
window.addEventListener("storage", (event) => {
  if (event.key !== STORAGE_KEY) return;
  round = remembered() ?? round;
  showsAnswer = false;
  show();
});

document.body.style.setProperty("--paper", game.paper);
byId("reveal").hidden = !game.calls.some(hasAnswer);
show();
