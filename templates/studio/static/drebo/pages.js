// The pages of the kit. A click shows one at full size.

import { button, byId, dialog, element, svgSource } from "../dom.js";

const SIDES = 2;
const zoom = dialog("zoom");
let places = new Map();

export function prepare(names) {
  if (String([...places.keys()]) === String(names)) return;
  places = new Map(names.map((name) => [name, place(name)]));
  const items = [...places.values()].map((each) => element("li", {}, each));
  byId("boards").replaceChildren(...items.slice(0, SIDES));
  byId("others").replaceChildren(...items.slice(SIDES));
}

export function show({ name, svg }) {
  const page = places.get(name);
  page.firstChild.replaceWith(element("img", { src: svgSource(svg), alt: "" }));
  page.classList.remove("stale");
}

export function fade() {
  for (const page of places.values()) page.classList.add("stale");
}

function place(name) {
  const page = button({ className: "page" }, element("span", { className: "blank" }), name);
  page.onclick = () => {
    if (!page.firstChild.src) return;
    byId("zoom-title").textContent = name;
    Object.assign(byId("zoom-page"), { src: page.firstChild.src, alt: name });
    zoom.showModal();
  };
  return page;
}
