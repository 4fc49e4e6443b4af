/** The port with some of its methods replaced. */
export function intercept<Port extends object>(port: Port, replaced: Partial<Port>): Port {
  return new Proxy(port, {
    get(_, name): unknown {
      const member = Reflect.get(replaced, name) ?? Reflect.get(port, name);
      return typeof member === "function" ? member.bind(port) : member;
    },
  });
}
