import { once } from 'node:events';
import { parentPort, Worker } from 'node:worker_threads';
import { refuse } from '../http/api-error';

const HEAP_MEGABYTES = 512;
const TASK_DEADLINE_MS = 60_000;
/** An idle thread ends, and gives back the memory that its libraries and fonts take. */
const IDLE_MS = 30_000;

/** Long synchronous work. Its input and output are plain data, and `server/worker.ts` lists it. */
export interface Task<Input, Output> {
  name: string;
  run: (input: Input) => Promise<Output>;
}

export interface Thread {
  /** One task at a time: the caller's queue sees to that. */
  run: <Input, Output>(task: Task<Input, Output>, input: Input) => Promise<Output>;
  close: () => Promise<void>;
}

/** The worker's side. A task that throws ends the thread, which hands the error to its caller. */
export function serveTasks(tasks: Task<never, unknown>[]): void {
  parentPort?.on('message', ({ name, input }: { name: string; input: never }) => {
    const task = tasks.find((each) => each.name === name);
    if (!task) throw new Error(`server/worker.ts does not list the task ${name}`);
    void task.run(input).then((output) => parentPort?.postMessage(output));
  });
}

export function createThread(file: URL): Thread {
  let worker: Worker | undefined;
  let idleTimer: NodeJS.Timeout | undefined;

  async function close(): Promise<void> {
    clearTimeout(idleTimer);
    const ending = worker;
    worker = undefined;
    await ending?.terminate();
  }

  async function run<Input, Output>({ name }: Task<Input, Output>, input: Input): Promise<Output> {
    clearTimeout(idleTimer);
    worker ??= new Worker(file, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } })
      // Without a listener, an error between two tasks would end the whole process.
      .on('error', () => void close());
    const signal = AbortSignal.timeout(TASK_DEADLINE_MS);
    try {
      worker.postMessage({ name, input });
      const [output] = (await once(worker, 'message', { signal })) as [Output];
      idleTimer = setTimeout(() => void close(), IDLE_MS);
      return output;
    } catch (error) {
      await close();
      if (signal.aborted) refuse('UNAVAILABLE');
      throw error;
    }
  }

  return { run, close };
}

/** For a server that runs from its TypeScript sources, which a thread cannot load. */
export const SAME_THREAD: Thread = {
  run: async (task, input) => structuredClone(await task.run(structuredClone(input))),
  close: () => Promise.resolve(),
};
