// Moves and zooms the frame of a photo, over the whole picture.

import { byId, svgSource } from "../dom.js";
import { project } from "../project.js";
import { runJob } from "../server.js";
import { Task } from "../task.js";

const PLACEABLE = ["circle", "rounded", "drawing", "cutout"];
const KEY_STEP = 0.02;
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [area, zoom] = [byId("crop-whole"), byId("crop-zoom")];
const [picture, frame] = area.children;
let task;

export function hideCropper() {
  task?.cancel();
  byId("cropper").hidden = true;
}

/** `cropped(crop)` hears each new crop, such as "circle 0.4,0.3 2". */
export function showCropper(face, cropped, failed) {
  const [name = "", center, times] = face.crop?.split(" ") ?? [];
  let shape, x, y;

  /** The frame stays within the picture. */
  function moveTo(across, down) {
    const { naturalWidth: width, naturalHeight: height } = picture;
    const side = Math.min(width, height) / zoom.value;
    const within = (share, half) => Math.min(Math.max(share, half), 1 - half);
    [x, y] = [within(across, side / width / 2), within(down, side / height / 2)];
    const shares = { left: x, top: y, width: side / width, height: side / height };
    for (const [property, share] of Object.entries(shares)) frame.style[property] = `${100 * share}%`;
  }

  const done = () => cropped(`${shape} ${x.toFixed(3)},${y.toFixed(3)} ${zoom.value}`);
  const follow = ({ clientX, clientY }) => {
    const box = picture.getBoundingClientRect();
    moveTo((clientX - box.left) / box.width, (clientY - box.top) / box.height);
  };
  area.onpointerdown = (event) => {
    area.setPointerCapture(event.pointerId);
    follow(event);
  };
  area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && follow(event);
  area.onpointerup = zoom.onchange = done;
  area.onkeydown = (event) => {
    if (!KEYS[event.key]) return;
    event.preventDefault();
    moveTo(x + KEY_STEP * KEYS[event.key][0], y + KEY_STEP * KEYS[event.key][1]);
    done();
  };
  zoom.oninput = () => moveTo(x, y);

  function whole({ svg, spot, kind }) {
    // A drawing or a cut-out stays one, of which the frame picks a part.
    const { crop, photo_crop: usual = "circle" } = project.value.options;
    shape = [name, crop, kind].find((one) => PLACEABLE.includes(one)) ?? usual;
    zoom.value = times ?? spot[2];
    picture.onload = () => moveTo(...(center?.split(",").map(Number) ?? spot));
    picture.src = svgSource(svg);
    frame.className = shape;
    byId("cropper").hidden = false;
    area.focus();
  }

  hideCropper();
  task = new Task({ failed });
  task.run((signal) => runJob("crop", { file: { name: face.value, id: face.id } }, { whole }, signal));
}
