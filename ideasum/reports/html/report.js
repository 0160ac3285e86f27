// Search and filters. Everything shown is redrawn from `filter`.

const FIRST_IDEAS = document.querySelector("nav") ? 5 : 10; // fewer where a survey has several questions
const FIRST_VERDICTS = 3;
const FIRST_MESSAGES = 8;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const fold = (text) => text.toLowerCase().replaceAll("’", "'");
const [search, segment, clear] = ["search", "segment", "clear"].map((id) => document.getElementById(id));
const everyRow = evidence.texts.map((_, row) => row);
const segments = [];
let foldedTexts; // made at the first search
let filter;

const sections = all("section.ideas").map((node) => ({
  node,
  ideas: [...all(".idea", node), ...node.querySelector("template").content.children].map((item) => ({
    item,
    ...item.dataset,
    statement: item.querySelector("h3").textContent,
    mentions: [...item.querySelector(".count").childNodes],
    best: all(".quote", item),
    quotes: evidence.quotes[item.dataset.id],
  })),
}));

const pressed = (key) => all(`button[data-${key}][aria-pressed=true]`).map((button) => button.dataset[key]);

function readFilter() {
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const sources = words.map((word) => word.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll("'", "['’]"));
  const [kinds, themes] = [pressed("kind"), pressed("theme")];
  const rows = segment.value ? new Set(segments[segment.value]) : null;
  return {
    says: (folded) => words.every((word) => folded.includes(word)),
    pattern: words.length ? new RegExp(`(${sources.join("|")})`, "i") : null,
    inSegment: (row) => !rows || rows.has(row),
    admits: (idea) => (!kinds.length || kinds.includes(idea.kind)) && (!themes.length || themes.includes(idea.theme)),
    narrowsIdeas: kinds.length + themes.length > 0,
    narrowsQuotes: words.length > 0 || rows !== null,
  };
}

function matchingQuotes(idea) {
  if (!filter.admits(idea)) return [];
  const isNamed = filter.says(fold(idea.statement));
  if (!isNamed) idea.folded ??= idea.quotes.map((quote) => fold(quoteText(quote)));
  return idea.quotes.filter(([row], index) => filter.inSegment(row) && (isNamed || filter.says(idea.folded[index])));
}

function drawIdea(idea) {
  const { item, matches } = idea;
  const [list, button] = [item.querySelector(".quotes"), item.querySelector(".open")];
  const isOpen = button.ariaExpanded === "true";
  const isPart = matches.length < idea.quotes.length;
  const draw = (quote) => quoteItem(quote[0], quoteText(quote), filter.pattern);
  const part = [element("b", {}, thousands(matches.length)), ` of ${plural(idea.quotes.length, "message")}`];

  item.classList.toggle("part", isPart);
  item.classList.toggle("opened", isOpen);
  item.querySelector("h3").replaceChildren(...marked(idea.statement, filter.pattern));
  item.querySelector(".count").replaceChildren(...(isPart ? part : idea.mentions));
  all(".chart, .more", item).forEach((node) => node.remove());
  button.textContent = isOpen ? "Hide quotes" : `Show ${plural(matches.length, "quote")}`;
  button.onclick = () => {
    button.ariaExpanded = `${!isOpen}`;
    drawIdea(idea);
  };
  if (isOpen) {
    const more = element("button", { className: "more" });
    list.before(volumeChart(matches.map(([row]) => row)));
    list.after(more);
    paginate(list, more, matches, draw, 12, "quote");
  } else {
    list.replaceChildren(...(filter.narrowsQuotes ? matches.slice(0, 2).map(draw) : idea.best));
  }
  return item;
}

// Returns the ideas that pass the filter, whether or not they are on the first page.
function drawSection({ node, ideas }) {
  for (const idea of ideas) idea.matches = matchingQuotes(idea);
  const found = ideas.filter((idea) => idea.matches.length);
  if (filter.narrowsQuotes) found.sort((one, other) => other.matches.length - one.matches.length);
  const isVerdicts = node.classList.contains("verdicts");
  const first = isVerdicts ? FIRST_VERDICTS : found.length <= 1.5 * FIRST_IDEAS ? found.length : FIRST_IDEAS;
  node.hidden = !found.length;
  paginate(node.querySelector("ol"), node.querySelector(":scope > .more"), found, drawIdea, first, "idea");
  return isVerdicts ? [] : found;
}

function drawFeedback(rows) {
  const section = document.getElementById("feedback");
  const passing = new Set(rows);
  section.hidden = filter.narrowsIdeas || !everyRow.length;
  for (const button of all("[data-pile]")) {
    const pile = evidence[button.dataset.pile]?.filter((row) => passing.has(row)) ?? rows;
    button.querySelector("small").textContent = thousands(pile.length);
    if (button.ariaPressed !== "true") continue;
    const draw = (row) => messageItem(row, filter.pattern);
    paginate(section.querySelector("ul"), section.querySelector(".more"), pile, draw, FIRST_MESSAGES, "message");
  }
}

function matchingRows(ideas) {
  if (filter.narrowsIdeas) return [...new Set(ideas.flatMap((idea) => idea.matches.map(([row]) => row)))];
  if (filter.pattern) foldedTexts ??= evidence.texts.map(fold);
  return everyRow.filter((row) => filter.inSegment(row) && (!filter.pattern || filter.says(foldedTexts[row])));
}

function describeFilter() {
  const typed = search.value.trim();
  const chosen = all("button[data-kind][aria-pressed=true]").map((button) => button.textContent);
  const parts = [typed && `“${typed}”`, ...chosen, ...pressed("theme"), segment.value && segment.selectedOptions[0].title];
  return parts.filter(Boolean).join(" · ");
}

function draw() {
  filter = readFilter();
  const ideas = sections.flatMap(drawSection);
  const rows = matchingRows(ideas);
  const isFiltered = filter.narrowsIdeas || filter.narrowsQuotes;
  for (const chapter of all(".chapter")) chapter.hidden = !chapter.querySelector("section:not([hidden])");
  document.getElementById("charts").replaceChildren(volumeChart(rows), ratingChart(rows));
  drawFeedback(rows);
  document.body.classList.toggle("filtered", isFiltered);
  clear.hidden = !isFiltered;
  document.querySelector("[role=status]").textContent = isFiltered
    ? `${describeFilter()}: ${plural(ideas.length, "idea")}, ${plural(rows.length, "message")}`
    : "";
}

function refilter() {
  draw();
  // The list has changed under the reader, who should see it from its start.
  const main = document.querySelector("main");
  if (main.getBoundingClientRect().top < 0) main.scrollIntoView();
}

for (const { name, rows } of evidence.segments) {
  const options = rows.map(([value, its]) => {
    const title = `${name}: ${value}`;
    const label = `${name.length <= 20 ? title : value} (${thousands(its.length)})`;
    return element("option", { value: segments.push(its) - 1, title }, label);
  });
  segment.append(element("optgroup", { label: name }, ...options));
}
for (const button of all("button[data-kind], button[data-theme]")) {
  button.onclick = () => {
    button.ariaPressed = `${button.ariaPressed !== "true"}`;
    refilter();
  };
}
for (const button of all("[data-pile]")) {
  button.onclick = () => {
    for (const other of all("[data-pile]")) other.ariaPressed = `${other === button}`;
    drawFeedback(matchingRows([]));
  };
}
search.oninput = segment.onchange = refilter;
clear.onclick = () => {
  search.value = segment.value = "";
  for (const button of all("button[data-kind], button[data-theme]")) button.ariaPressed = "false";
  refilter();
  search.focus();
};
document.onkeydown = (event) => {
  if (event.key !== "/" || event.target === search) return;
  event.preventDefault();
  search.focus();
};
document.body.classList.add("live");
draw();
