// A result's numbers as elements. Strings go in as text nodes, never as markup.

const DIGITS = ["thumb", "index", "middle", "ring", "little"];
const COLUMNS = [
  ["cmc_flexion", "CMC flex"],
  ["cmc_abduction", "CMC abd"],
  ["cmc_rotation", "CMC rot"],
  ["mcp_flexion", "MCP flex"],
  ["mcp_abduction", "MCP abd"],
  ["pip_flexion", "PIP flex"],
  ["dip_flexion", "(D)IP flex"],
];

export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

const percent = (share) => `${Math.floor(100 * share)}%`;

export function angleTable(hand) {
  const degrees = (digit, name) => {
    const radians = hand.angles[`${digit}_${digit === "thumb" ? name.replace("dip", "ip") : name}`];
    return radians === undefined ? "" : `${Math.round((radians * 180) / Math.PI)}`;
  };
  const title = `${hand.side === "left" ? "Left" : "Right"} hand`;
  return element(
    "table",
    element("caption", `${title}: ${percent(hand.score)} sure of the hand, ${percent(hand.side_probability)} of its side`),
    element("tr", element("td"), ...COLUMNS.map(([, label]) => element("th", label))),
    ...DIGITS.map((digit) => element("tr", element("th", digit), ...COLUMNS.map(([name]) => element("td", degrees(digit, name))))),
  );
}

export function timingRows(timings) {
  return Object.entries(timings).map(([stage, ms]) => {
    const bar = element("i");
    bar.style.width = `${(100 * ms) / timings.total}%`;
    return element("tr", element("th", stage), element("td", bar), element("td", `${ms.toFixed(1)} ms`));
  });
}
