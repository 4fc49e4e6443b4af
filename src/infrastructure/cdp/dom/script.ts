import type { Protocol } from "devtools-protocol";
import { DeskError, ERROR_CODES } from "../../../domain/errors.ts";
import { Refusal, type Session } from "../connect/connection.ts";
import { WORLD } from "../connect/world.ts";
import type { PageNode } from "./page_node.ts";

/** The id of our world in a frame. */
export async function worldOf(session: Session, frameId: string): Promise<number> {
  const world = await session.send("Page.createIsolatedWorld", { frameId, worldName: WORLD });
  return world.executionContextId;
}

/** A script's result. A script fails by throwing `"code: message"`. */
export function resultOf(answer: Protocol.Runtime.CallFunctionOnResponse): Protocol.Runtime.RemoteObject {
  const { result, exceptionDetails } = answer;
  if (!exceptionDetails) return result;
  const thrown = String(result.value ?? result.description);
  const code = ERROR_CODES.find((code) => thrown.startsWith(`${code}: `));
  throw code ? new DeskError(code, thrown.slice(code.length + 2)) : new Refusal(thrown.split("\n")[0]);
}

/** The world of each document that a layout has. A document's `ids` stand for it, since all its nodes share them. */
const worlds = new WeakMap<PageNode["ids"], Promise<number>>();

async function call(
  { surround: { session }, frameId, backendNodeId, ids }: PageNode,
  how: Omit<Protocol.Runtime.CallFunctionOnRequest, "objectId">,
): Promise<Protocol.Runtime.RemoteObject> {
  const executionContextId = await worlds.getOrInsertComputed(ids, () => worldOf(session, frameId));
  const { object: { objectId = "" } } = await session.send("DOM.resolveNode", {
    backendNodeId,
    executionContextId,
  });
  const answer = session.send("Runtime.callFunctionOn", { ...how, objectId, awaitPromise: true });
  session.tell("Runtime.releaseObject", { objectId });
  return resultOf(await answer);
}

/** Calls a function of `page_scripts.ts` with the node as `this`. */
export async function callOn<T = void>(node: PageNode, script: string, ...args: unknown[]): Promise<T> {
  const values = args.map((value) => ({ value }));
  return (await call(node, { functionDeclaration: script, arguments: values, returnByValue: true })).value;
}

/** The same as the person would do it, so that the page may open a tab or a file chooser. */
export async function gestureOn(node: PageNode, script: string): Promise<void> {
  await call(node, { functionDeclaration: script, returnByValue: true, userGesture: true });
}

/** The same for a function that returns a node. Resolves to that node's id in a layout. */
export async function nodeFrom(node: PageNode, script: string): Promise<string | undefined> {
  const { objectId } = await call(node, { functionDeclaration: script });
  if (objectId === undefined) return undefined;
  const { session, epoch } = node.surround;
  const described = session.send("DOM.describeNode", { objectId });
  session.tell("Runtime.releaseObject", { objectId });
  return `${epoch}.${(await described).node.backendNodeId}`;
}
