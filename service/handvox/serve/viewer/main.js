// The page: its form to a request, and the replies to the views.

import { ask, curlLine } from "./api.js";
import { RAMP, RAMP_M, Space } from "./space.js";
import { angleTable, element, timingRows } from "./tables.js";

const CAMERA_FILE = /\.(json|ya?ml|xml|csv|txt)$/i;
const MATRIX_BYTES = 1024; // an NPY file this small is a camera's matrix
const INTRINSICS = ["fx", "fy", "cx", "cy"];
const find = (selector) => document.querySelector(selector);
const form = find("#request");
const files = { depth: null, camera: null };
const fromSample = new Set(); // the fields that still hold its values
let model, space, running;

function fields() {
  const { fit, mirrored } = form.elements;
  const typed = [...form.querySelectorAll("select, input[name]:not([type=checkbox])")].map((input) => [input.name, input.value.trim()]);
  const all = { ...files, ...Object.fromEntries(typed), fit: !fit.checked && "false", mirrored: mirrored.checked && "true" };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value));
}

const key = () => find("#key").value.trim();

function say(status, error = "") {
  find("#status").textContent = status;
  Object.assign(find("#error"), { textContent: error, hidden: !error });
}

async function estimate() {
  running?.abort();
  const { signal } = (running = new AbortController());
  const call = (route, sent) => ask(route, { fields: sent, key: key(), signal, waiting: say });
  const sent = fields();
  for (const name in files) find(`#${name}-name`).textContent = files[name]?.name ?? "";
  find("#curl").textContent = curlLine("v1/hands", sent, Boolean(key()));
  say("Working…");
  setBusy(true);
  try {
    if (!model) {
      model = await (await call("v1/model")).json();
      form.elements.sensor.append(...Object.keys(model.sensors).map((name) => new Option(name)));
    }
    const result = await (await call("v1/hands", sent)).json();
    const [picture, cloud] = await Promise.all([
      call("v1/hands", { ...sent, format: "png" }).then((reply) => reply.blob()),
      call("v1/points", sent).then((reply) => reply.arrayBuffer()),
    ]);
    signal.throwIfAborted();
    show(result, picture);
    space?.show(result.hands, cloud, model.joint_parents);
    const found = result.hands.map((hand) => `a ${hand.side} hand`).join(" and ") || "no hand";
    say(`Found ${found} in ${result.timings_ms.total.toFixed(0)} ms.`);
  } catch (error) {
    if (signal.aborted) return;
    show({ hands: [], hints: [], timings_ms: {} });
    space?.clear();
    say("No result.", error.message);
  }
}

/** While a request is under way, what shows is of the last one. */
function setBusy(busy) {
  find("main").ariaBusy = find("#downloads").inert = busy;
}

function show({ hands, hints, camera, timings_ms }, picture) {
  setBusy(false);
  const overlay = find("#overlay");
  URL.revokeObjectURL(overlay.src);
  overlay.hidden = !picture;
  if (picture) overlay.src = URL.createObjectURL(picture);
  const used = camera && [...INTRINSICS, "depth_scale"].map((name) => `${name} ${+camera[name].toPrecision(5)}`);
  if (camera?.distortion) used.push(`distortion ${camera.distortion.map((k) => +k.toPrecision(3)).join(" ")}`);
  find("#used").textContent = used ? `Read with ${used.join(", ")}` : "";
  find("#hints").replaceChildren(...hints.map((hint) => element("li", hint)));
  find("#angles div").replaceChildren(...hands.map(angleTable));
  find("#timings table").replaceChildren(...timingRows(timings_ms));
  for (const button of find("#downloads").children) {
    button.disabled = ["png", "json"].includes(button.value) ? !picture : !hands.length;
  }
}

async function download(format) {
  try {
    const reply = await ask("v1/hands", { fields: { ...fields(), format }, key: key() });
    const name = `${files.depth.name.replace(/\.[^.]*$/, "")}_hands.${format}`;
    const link = Object.assign(element("a"), { href: URL.createObjectURL(await reply.blob()), download: name });
    link.click();
    say(`Saved as ${name}.`);
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    say("No download.", error.message);
  }
}

const clear = (names) => names.forEach((name) => (form.elements[name].value = ""));

/** A newly chosen file or preset is not left under numbers that were typed for another camera. */
function setCamera(file) {
  files.camera = file;
  clear([...INTRINSICS, "depth_scale", "camera_name"]);
  fromSample.clear();
}

function take(name, file) {
  if (name === "camera") return setCamera(file);
  clear(fromSample); // they would give the user's frame wrong metres
  fromSample.clear();
  files.depth = file;
}

async function openSample() {
  const [frame, camera] = await Promise.all(["frame.png", "camera.json"].map((name) => fetch(`sample/${name}`)));
  const values = await camera.json();
  files.depth = new File([await frame.blob()], "frame.png");
  setCamera(null);
  clear(["sensor", "side"]);
  form.elements.mirrored.checked = false;
  for (const name of INTRINSICS) {
    form.elements[name].value = values[name];
    fromSample.add(name);
  }
  await estimate();
}

function drop(dropped, onCameraBox) {
  const looksLikeCamera = (file) => CAMERA_FILE.test(file.name) || (/\.npy$/i.test(file.name) && file.size < MATRIX_BYTES);
  const kinds = dropped.map((file) => ((onCameraBox && dropped.length === 1) || looksLikeCamera(file) ? "camera" : "depth"));
  if (new Set(kinds).size < kinds.length) return say("Nothing was changed.", "Drop one depth file, one camera file, or one of each.");
  dropped.forEach((file, n) => take(kinds[n], file));
  estimate();
}

form.addEventListener("change", ({ target }) => {
  if (target.type === "file") {
    if (!target.files.length) return;
    take(target.id, target.files[0]);
    target.value = ""; // so that the same file can be chosen again
  } else if (target.name === "sensor" && target.value) {
    setCamera(null);
  }
  fromSample.delete(target.name);
  estimate();
});
form.addEventListener("submit", (event) => event.preventDefault());
find("#sample").addEventListener("click", openSample);
find("#downloads").addEventListener("click", ({ target }) => target.value && download(target.value));

for (const type of ["dragover", "dragleave", "drop"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", type === "dragover");
    if (type !== "drop" || !event.dataTransfer.files.length) return;
    drop([...event.dataTransfer.files], find("#camera").parentNode.contains(event.target));
  });
}

try {
  space = new Space(find("canvas"));
  find("#reset").addEventListener("click", () => space.controls.reset());
  find("#layers").addEventListener("change", ({ target }) => {
    space.layers[target.name].visible = target.checked;
    space.draw();
  });
  find("#legend i").style.background = `linear-gradient(90deg, ${RAMP})`;
  find("#ramp-low").textContent = `${1000 * RAMP_M[0]}`;
  find("#ramp-high").textContent = `${1000 * RAMP_M[1]} mm`;
} catch {
  find("#legend").textContent = "This browser has no WebGL, so there is no 3D view. All else works.";
}
await openSample();
