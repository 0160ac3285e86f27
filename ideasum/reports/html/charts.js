// Charts over the report's steps. The three scripts are joined into one module.

const evidence = JSON.parse(document.getElementById("evidence").textContent);
const thousands = new Intl.NumberFormat("en").format;
const plural = (count, noun) => `${thousands(count)} ${noun}${count === 1 ? "" : "s"}`;
const FEWEST_RATINGS = 3; // in a step, for its mean to be drawn

// Strings become text nodes, so people's words never reach the HTML parser.
function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function totalByStep(rows, amount = () => 1) {
  const totals = evidence.labels.map(() => 0);
  for (const row of rows) if (evidence.steps[row] !== null) totals[evidence.steps[row]] += amount(row);
  return totals;
}

// `marks` has a column for each step. Pointing at one, or the arrow keys, shows its reading.
function chart(title, marks, readings, resting, scale) {
  const readout = element("output", {}, resting);
  const plot = element("div", { className: "plot", tabIndex: 0, role: "img" }, ...marks);
  plot.ariaLabel = `${title}. ${resting}. Use the arrow keys to read each ${evidence.unit}.`;
  let current = null;
  const point = (step) => {
    marks[current]?.classList.remove("pointed");
    marks[(current = step)]?.classList.add("pointed");
    readout.textContent = step === null ? resting : `${evidence.labels[step]}: ${readings[step]}`;
  };
  marks.forEach((mark, step) => (mark.onpointerenter = () => point(step)));
  plot.onpointerleave = plot.onblur = () => point(null);
  plot.onkeydown = (event) => {
    const move = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (move) point(current === null ? marks.length - 1 : Math.min(Math.max(current + move, 0), marks.length - 1));
  };
  const ends = (className, texts) => element("div", { className }, ...texts.map((text) => element("span", {}, text)));
  return element(
    "figure",
    { className: "chart" },
    element("figcaption", {}, element("b", {}, title), readout),
    ends("scale", scale),
    plot,
    ends("axis", [evidence.labels[0], evidence.labels.at(-1)]),
  );
}

function mark(className, share) {
  const shape = element("i", { className });
  shape.style.setProperty("--share", share);
  return shape;
}

function volumeChart(rows) {
  const counts = totalByStep(rows);
  const peak = Math.max(...counts);
  if (peak <= 0) return "";
  const top = Math.max(peak, 4);
  return chart(
    `Messages a ${evidence.unit}`,
    counts.map((count) => element("span", {}, mark("bar", count / top))),
    counts.map((count) => plural(count, "message")),
    `Most in one ${evidence.unit}: ${thousands(peak)}`,
    [thousands(top), "0"],
  );
}

function ratingChart(rows) {
  const rated = rows.filter((row) => evidence.ratings[row] !== null);
  const counts = totalByStep(rated);
  const sums = totalByStep(rated, (row) => evidence.ratings[row]);
  const means = sums.map((sum, step) => (counts[step] >= FEWEST_RATINGS ? sum / counts[step] : null));
  const given = [...new Set(evidence.ratings)].filter((rating) => rating !== null);
  const [low, high] = [Math.min(...given), Math.max(...given)];
  if (means.filter((mean) => mean !== null).length < 2 || low === high) return "";
  const overall = rated.reduce((sum, row) => sum + evidence.ratings[row], 0) / rated.length;
  return chart(
    "Mean rating",
    means.map((mean) => element("span", {}, mean === null ? "" : mark("dot", (mean - low) / (high - low)))),
    means.map((mean) => mean?.toFixed(1) ?? "too few ratings"),
    `Overall: ${overall.toFixed(1)}`,
    [`${high}`, `${low}`],
  );
}
