// Quotes and whole messages, a page at a time.

const LONG_MESSAGE = 500; // characters

// A quote is [row, start, end] within its message, or [row, text].
const quoteText = ([row, start, end]) => (end === undefined ? start : evidence.texts[row].slice(start, end));

// The text as nodes, with what `pattern` finds marked.
function marked(text, pattern) {
  if (!pattern) return [text];
  return text.split(pattern).map((part, index) => (index % 2 ? element("mark", {}, part) : part));
}

function quoteItem(row, excerpt, pattern) {
  const whole = evidence.texts[row];
  const [day, rating, link] = [evidence.days[row], evidence.ratings[row], evidence.links[row]];
  const words = element("q", { dir: "auto" }, ...marked(excerpt, pattern));
  const about = element("small");
  if (day) about.append(element("time", {}, day), " ");
  if (rating !== null) about.append(element("span", {}, `rated ${rating}`), " ");
  if (link) about.append(element("a", { href: link, target: "_blank", rel: "noreferrer" }, "Source"), " ");
  if (whole.length > excerpt.length + 2) {
    const toggle = element("button", { ariaExpanded: "false" }, "In full");
    toggle.onclick = () => {
      const expand = toggle.ariaExpanded === "false";
      Object.assign(toggle, { ariaExpanded: `${expand}`, textContent: expand ? "Shorten" : "In full" });
      words.replaceChildren(...marked(expand ? whole : excerpt, pattern));
    };
    about.append(toggle);
  }
  return element("li", { className: "quote" }, words, " ", about);
}

function messageItem(row, pattern) {
  const whole = evidence.texts[row];
  const isShort = whole.length <= LONG_MESSAGE || pattern; // a match may lie anywhere
  return quoteItem(row, isShort ? whole : `${whole.slice(0, LONG_MESSAGE - 100).replace(/\s+\S*$/, "")} …`, pattern);
}

// Fills the list with the `first` items, and lets the button add ever larger pages.
function paginate(list, button, items, draw, first, noun) {
  const extend = (count) => {
    const added = items.slice(list.children.length, list.children.length + count).map(draw);
    list.append(...added);
    const left = items.length - list.children.length;
    button.hidden = left === 0;
    button.textContent = `${thousands(left)} more ${noun}${left === 1 ? "" : "s"}`;
    return added;
  };
  list.replaceChildren();
  extend(first);
  button.onclick = () => {
    const [next] = extend(Math.max(25, Math.min(list.children.length, 500)));
    next.tabIndex = -1;
    next.focus({ preventScroll: true });
  };
}
