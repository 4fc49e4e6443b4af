import { type RealProgram, steps } from "./tasks.ts";

/** The libraries that its manifest names, by paths that only Debian has. */
const LIBRARIES = `avalon-framework batik-all bcmail bcpkix bcprov bsf bsh commons-codec commons-collections3
  commons-httpclient commons-io commons-jexl commons-jexl2 commons-lang commons-lang3 commons-logging commons-math3
  commons-net commons-pool2 dnsjava excalibur-logger httpclient httpcore httpmime javax.mail jcharts jdom1 js jsoup jtidy
  libhtmlparser logkit oro rsyntaxtextarea xalan2 xmlgraphics-commons xpp3 xstream`.split(/\s+/);

/** Apache JMeter. The tasks build a plan, and never run it. */
export const jmeter: RealProgram = {
  packages: ["jmeter", "jmeter-http"],
  jars: ["jmeter/bin/ApacheJMeter", ...LIBRARIES],
  command: (home, share) => [
    `-Djmeter.home=${share}\\jmeter`,
    "org.apache.jmeter.NewDriver",
    ...["-j", home.file("jmeter.log").windowsPath],
  ],
  window: "Apache JMeter",
  ready: 'treeitem "Test Plan"',
  tasks: {
    async "Add a group of users, and save the plan"({ call, home, saved }) {
      await call("menu", { target: 'treeitem "Test Plan"', path: "Add > Threads (Users) > Thread Group" });
      await call(
        "batch",
        steps(
          ["set", { target: 'edit "Name"', value: "Shoppers" }],
          ["set", { target: 'edit "Number of Threads (users)"', value: "25" }],
          ["click", { target: 'radiobutton "Stop Thread"' }],
        ),
      );
      await call("menu", { path: "File > Save Test Plan as" });
      await call("wait", { target: 'edit "File Name"', timeout: 30 });
      await call("type", {
        target: 'edit "File Name"',
        text: home.file("plan.jmx").windowsPath,
        clear: true,
        enter: true,
      });
      await saved("plan.jmx", (plan) => /testname="Shoppers"[^]*>stopthread<[^]*num_threads">25</.test(plan));
    },
    async "Find where a timer is added, and add one"({ call, saved }) {
      const target = 'treeitem "Shoppers"';
      const [path = '""'] =
        (await call("menu", { window: "Apache JMeter", target, path: "Add > Timer", find: "constant timer" }))
          .split("\n");
      await call("menu", { target, path: JSON.parse(path) });
      await call("set", { target: 'edit "Thread Delay (in milliseconds)"', value: "750" });
      await call("click", { target: 'treeitem "Test Plan"' });
      await call("click", { target: 'button "Save"' });
      await saved("plan.jmx", (plan) => plan.includes('"ConstantTimer.delay">750<'));
    },
    async "Define a variable in a table"({ call, saved }) {
      await call("click", { target: 'button "Add"' });
      await call("set", { target: 'table > row 1 > cell "Value"', value: "shop.test" });
      await call("click", { target: 'button "Save"' });
      await saved("plan.jmx", (plan) => plan.includes('"Argument.value">shop.test<'));
    },
  },
};
