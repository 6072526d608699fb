"use strict";
// Making elements. Transcripts are hostile by design, so text only ever enters as a text node.

const byId = (id) => document.getElementById(id);
const formatted = (number) => number.toLocaleString("en");

/** An element with these properties and children. A child that is false or empty is left out. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  for (const child of children.flat()) if (child) made.append(child);
  return made;
}
