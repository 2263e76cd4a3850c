// What every play.html shares. Users' text is only ever set as text or as an attribute's value.
"use strict";

const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId("game").textContent);

function svgElement(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function htmlElement(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

// A picture of what lies around the origin, as large as its parent holds it.
function picture(width, height, attributes, ...children) {
  const viewBox = [-width / 2, -height / 2, width, height].join(" ");
  return svgElement("svg", { viewBox, "stroke-linejoin": "round", ...attributes }, ...children);
}

const drawing = (id) => svgElement("use", { href: `#${id}` });

const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => values[name]);

function shuffled(items) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = Math.floor(Math.random() * (last + 1));
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

// Keys that are meant for the game: not for the browser, a dialog or a field, and not held down.
function onKey(handle) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (document.querySelector("dialog[open]") || event.target.matches("input")) return;
    // The button of a dialog that has just closed may still have the focus.
    const isOnButton = event.target.matches("button") && !event.target.closest("dialog");
    const pressesControl = isOnButton && [" ", "Enter"].includes(event.key);
    if (!pressesControl) handle(event);
  });
}

// After a tap, the space bar still belongs to the game, and not to the button.
document.addEventListener("click", (event) => {
  if (event.detail > 0) event.target.closest("button")?.blur();
}, true);

for (const button of document.querySelectorAll("dialog .close")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

byId("full-screen").hidden = !document.fullscreenEnabled;
byId("full-screen").addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
