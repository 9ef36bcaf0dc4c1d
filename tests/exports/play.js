// Prints, as JSON, what the Khronos validator says of a GLB, and its bones and skins as three.js plays it.
// Arguments: the file, then times in seconds.

import { readFileSync } from "node:fs";
import validator from "gltf-validator";
import { AnimationMixer, LoopOnce, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const [path, ...times] = process.argv.slice(2);
const bytes = new Uint8Array(readFileSync(path));
const { issues } = await validator.validateBytes(bytes);
const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, "");
const frames = times.map((time) => {
  const mixer = new AnimationMixer(scene);
  Object.assign(mixer.clipAction(animations[0]).setLoop(LoopOnce), { clampWhenFinished: true }).play();
  mixer.setTime(Number(time));
  scene.updateMatrixWorld(true);
  const skins = scene.getObjectsByProperty("isSkinnedMesh", true).map((mesh) => {
    const joints = mesh.skeleton.bones.map((bone) => bone.getWorldPosition(new Vector3()).toArray());
    const vertex = (_, index) => mesh.getVertexPosition(index, new Vector3()).toArray();
    return [mesh.name, { joints, vertices: Array.from({ length: mesh.geometry.attributes.position.count }, vertex) }];
  });
  mixer.stopAllAction();
  return Object.fromEntries(skins);
});
console.log(JSON.stringify({ complaints: issues.messages.filter((message) => message.severity < 2), frames }));
