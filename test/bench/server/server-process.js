import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const MS_A_CLOCK_TICK = 10;

/** Of a process and its children that have ended. Once it has ended itself, that is counted with its parent. */
export function cpuMsOf(pid) {
  try {
    const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 15);
    return ticks.reduce((sum, each) => sum + Number(each), 0) * MS_A_CLOCK_TICK;
  } catch (error) {
    if (error.code === 'ENOENT' || error.code === 'ESRCH') return 0;
    throw error;
  }
}

/** Gives `work` a folder of its own and a way to register what has to be stopped afterwards. */
export async function withWorkspace(work) {
  const folder = mkdtempSync(join(tmpdir(), 'forecourt-bench-'));
  const stops = [];
  try {
    return await work({ folder, onEnd: (stop) => stops.unshift(stop) });
  } finally {
    for (const stop of stops) await stop();
    rmSync(folder, { recursive: true });
  }
}

/** Runs a Node program until the workspace ends, with its log in a file. CPU time and memory come from Linux's /proc. */
export async function startServer({ folder, onEnd }, name, args, env) {
  const logFile = join(folder, `${name}.log`);
  const log = openSync(logFile, 'w');
  const child = spawn(process.execPath, args, { env, cwd: folder, stdio: ['ignore', log, log] });
  closeSync(log);
  const closed = once(child, 'close');
  const stop = async () => void (child.kill(), await closed);
  onEnd(stop);

  let port;
  while (!(port = / is at http:\S+:(\d+)\n/.exec(readFileSync(logFile, 'utf8'))?.[1])) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`${name} stopped:\n${readFileSync(logFile)}`);
    await pause(50);
  }

  const readProc = (file) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  const megabytes = (field) => (new RegExp(`${field}:\\s+(\\d+)`).exec(readProc('status'))[1] * 1024) / 1e6;
  return {
    name,
    port: Number(port),
    signal: (name) => child.kill(name),
    stop,
    memoryMb: () => megabytes('VmRSS'),
    peakMemoryMb: () => megabytes('VmHWM'),
    cpuMs: () => cpuMsOf(child.pid),
  };
}
