import { systemFolder } from "./library.ts";

/**
 * Runs `program` on a thread of its own, for work that waits for window messages, which do not wake Deno's event
 * loop. The program is sent there as text, so it can use nothing from outside its own body but `job`, to which the
 * system `folder` is added. A `data:` module needs no file, so a bundle and an executable have it too.
 */
export function startThread<Job, News>(
  program: (job: Job & { folder: string }, tell: (news: News) => void) => void,
  job: Job,
  hear: (news: News | "ended" | Error) => void,
): void {
  const source = `onmessage = ({ data }) => {
    (${program})(data, (news) => postMessage(news));
    postMessage("ended");
    close();
  };`;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    hear(new Error(event.message));
  };
  worker.postMessage({ ...job, folder: systemFolder() });
}
