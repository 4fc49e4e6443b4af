/**
 * Elements without a runtime id, as what comes through the MSAA proxy often is. Within one call they are known by
 * their role and bounds. For longer they get an id from their parent's.
 */
import { formatRect, hasArea, type Rect } from "../../../../domain/geometry.ts";
import type { Element } from "../../../../domain/tree/element.ts";
import { COLLECTIONS, type Role } from "../../../../domain/tree/roles.ts";

/** What stands in for a missing runtime id. It is empty for an element that has no place either. */
export function keyByPlace(role: Role, bounds: Rect): string {
  return hasArea(bounds) ? `?${role} ${formatRect(bounds)}` : "";
}

/** Whether the key, or an id that is still the key, is no runtime id. */
export function isByPlace(key: string): boolean {
  return key === "" || key.startsWith("?");
}

/**
 * Gives a child that has no runtime id a lasting one. A collection is read only where it is in view, so there the id
 * goes by the child's name. Elsewhere it goes by its `index`, and outlasts a new name.
 */
export function identify(child: Element, parent: Element, index: number): void {
  if (!isByPlace(child.id)) return;
  child.id = `${parent.id}/${COLLECTIONS.has(parent.role) ? JSON.stringify(child.name) : index}`;
}
