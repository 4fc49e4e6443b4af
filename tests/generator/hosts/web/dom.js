/** Makes an element. A name with a hyphen is an attribute, and any other a property. */
export function make(tag, members = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(members)) {
    if (value === undefined) continue;
    if (name.includes("-")) element.setAttribute(name, value);
    else element[name] = value;
  }
  element.append(...children);
  return element;
}

export function put(parent, element, [left, top, width, height]) {
  element.style.cssText +=
    `position:absolute;left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  return parent.appendChild(element);
}
