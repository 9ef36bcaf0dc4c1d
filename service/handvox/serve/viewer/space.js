// The 3D view: the point cloud, and each hand's mesh and skeleton.

import * as THREE from "./vendor/three.js";

export const RAMP = ["#4fd6ff", "#f5e663", "#ff4d6d"];
export const RAMP_M = [0.003, 0.025];
const NEAR_HAND_M = 0.35; // points farther than this from the hands are dimmed
const ON_SKIN_M = 0.003; // the mesh is drawn this far ahead in the depth buffer, so only points that it misses show
const TURN = 0.12; // radians for a key
const KEYS = {
  ArrowLeft: (controls) => controls.rotateLeft(TURN),
  ArrowRight: (controls) => controls.rotateLeft(-TURN),
  ArrowUp: (controls) => controls.rotateUp(TURN),
  ArrowDown: (controls) => controls.rotateUp(-TURN),
  "+": (controls) => controls.dollyIn(0.85),
  "=": (controls) => controls.dollyIn(0.85),
  "-": (controls) => controls.dollyOut(0.85),
  Home: (controls) => controls.reset(),
};

export class Space {
  layers = { points: new THREE.Group(), mesh: new THREE.Group(), skeleton: new THREE.Group() };

  constructor(canvas) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.setPixelRatio(devicePixelRatio);
    // The scene stays in the depth camera's frame, where y points down.
    this.camera = new THREE.PerspectiveCamera(35, 1, 0.01, 100);
    this.camera.up.set(0, -1, 0);
    const sky = new THREE.HemisphereLight(0xffffff, 0x353045, 1.3);
    const lamp = new THREE.DirectionalLight(0xffffff, 1.9);
    sky.position.set(0, -1, 0);
    lamp.position.set(-0.5, 0.7, 1);
    this.camera.add(lamp, lamp.target);
    this.scene = new THREE.Scene().add(this.camera, sky, ...Object.values(this.layers));

    this.controls = new THREE.OrbitControls(this.camera, canvas);
    this.controls.addEventListener("change", () => this.draw());
    canvas.addEventListener("keydown", (event) => {
      if (!Object.hasOwn(KEYS, event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
      KEYS[event.key](this.controls);
      event.preventDefault();
    });
    new ResizeObserver(() => {
      this.renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
      this.camera.aspect = canvas.clientWidth / canvas.clientHeight;
      this.camera.updateProjectionMatrix();
      this.draw();
    }).observe(canvas);
  }

  draw() {
    this.pending ??= requestAnimationFrame(() => {
      this.pending = null;
      const unit = this.camera.position.distanceToSquared(this.controls.target) / (this.camera.near * 2 ** 24);
      for (const { material } of this.layers.mesh.children) material.polygonOffsetUnits = -ON_SKIN_M / unit;
      this.renderer.render(this.scene, this.camera);
    });
  }

  clear() {
    for (const layer of Object.values(this.layers)) {
      for (const part of layer.children) [part.geometry, part.material].forEach((held) => held.dispose());
      layer.clear();
    }
    this.draw();
  }

  /** `ply` is the frame's point cloud. The view stays as the user left it unless what it shows has moved. */
  show(hands, ply, parents) {
    this.clear();
    const cloud = new THREE.PLYLoader().parse(ply);
    const joints = hands.flatMap((hand) => hand.joints.map((joint) => new THREE.Vector3(...joint)));
    cloud.computeBoundingSphere();
    const bounds = joints.length ? new THREE.Sphere().setFromPoints(joints) : cloud.boundingSphere;
    if (cloud.attributes.position?.count) this.layers.points.add(points(cloud, bounds));
    for (const hand of hands) {
      this.layers.mesh.add(mesh(hand.mesh));
      this.layers.skeleton.add(...skeleton(hand, parents));
    }
    if (bounds.radius > 0 && bounds.center.distanceTo(this.controls.target0) > 0.02) this.frame(bounds);
  }

  frame({ center, radius }) {
    const back = center.clone().normalize().negate().add(new THREE.Vector3(0.4, -0.15, 0)).normalize();
    this.camera.position.copy(center).addScaledVector(back, (4.6 * radius) / Math.min(this.camera.aspect, 1));
    this.controls.target.copy(center);
    this.controls.update();
    this.controls.saveState();
  }
}

function points(cloud, { center, radius }) {
  const { position } = cloud.attributes;
  const colours = new Float32Array(3 * position.count);
  const [near, far, colour, point] = [new THREE.Color("#b4c9e6"), new THREE.Color("#303c4f"), new THREE.Color(), new THREE.Vector3()];
  for (let n = 0; n < position.count; n++) {
    const beyond = point.fromBufferAttribute(position, n).distanceTo(center) - 0.6 * radius;
    colour.lerpColors(near, far, Math.sqrt(Math.min(Math.max(beyond / NEAR_HAND_M, 0), 1))).toArray(colours, 3 * n);
  }
  cloud.setAttribute("color", new THREE.BufferAttribute(colours, 3));
  return new THREE.Points(cloud, new THREE.PointsMaterial({ vertexColors: true, size: 1, sizeAttenuation: false }));
}

function mesh({ vertices, faces }) {
  const geometry = new THREE.BufferGeometry().setIndex(faces.flat());
  geometry.setAttribute("position", new THREE.BufferAttribute(new Float32Array(vertices.flat()), 3));
  geometry.computeVertexNormals();
  const look = { color: "#e3a07c", roughness: 0.6, polygonOffset: true };
  return new THREE.Mesh(geometry, new THREE.MeshStandardMaterial(look));
}

/** Joints lie inside the hand, so these are drawn over everything else. */
function skeleton({ joints, uncertainty }, parents) {
  const places = joints.map((joint) => new THREE.Vector3(...joint));
  const part = (geometry, color, place, renderOrder) => {
    const made = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ color, depthTest: false }));
    made.position.copy(place);
    return Object.assign(made, { renderOrder });
  };
  return places.flatMap((place, joint) => {
    const ball = part(new THREE.SphereGeometry(0.0036, 16, 12), colourOf(uncertainty[joint]), place, 2);
    if (parents[joint] < 0) return [ball];
    const along = places[parents[joint]].clone().sub(place);
    const rod = new THREE.CylinderGeometry(0.0009, 0.0009, along.length(), 8);
    const bone = part(rod, "#ffffff", place.clone().addScaledVector(along, 0.5), 1);
    bone.quaternion.setFromUnitVectors(new THREE.Vector3(0, 1, 0), along.normalize());
    return [ball, bone];
  });
}

function colourOf(metres) {
  const at = Math.min(Math.max((metres - RAMP_M[0]) / (RAMP_M[1] - RAMP_M[0]), 0), 0.999) * (RAMP.length - 1);
  return new THREE.Color(RAMP[Math.floor(at)]).lerp(new THREE.Color(RAMP[Math.floor(at) + 1]), at % 1);
}
