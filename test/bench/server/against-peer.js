import { startPostgres } from '../../support/postgres.js';
import { startVendure } from '../peer/vendure.js';
import { USUAL_SIZE } from './chain.js';
import { startForecourt } from './forecourt.js';
import { alternate, figure, median } from './load.js';
import { withWorkspace } from './server-process.js';

const CHAIN = { stores: 100, items: USUAL_SIZE.items };

const turnsOf = (quick, seconds) => (quick ? { rounds: 1, seconds: 2 } : { rounds: 5, seconds });

function rateRow(measure, results, times) {
  const [ours, theirs] = results.map((rounds) => median(rounds.map(({ rate }) => rate)));
  const result = `${figure(ours)} against ${figure(theirs)}: ${figure(ours / theirs)}×`;
  return { measure, result, target: `${times}× the peer`, met: ours >= times * theirs };
}

function cpuRow(measure, results) {
  const [ours, theirs] = results.map((rounds) => median(rounds.map(({ cpuMs }) => cpuMs)));
  return { measure, result: `${figure(ours)} ms against ${figure(theirs)} ms` };
}

function memoryRow(measure, servers) {
  const [ours, theirs] = servers.map((server) => server.peakMemoryMb());
  const result = `${figure(ours)} MB against ${figure(theirs)} MB: ${Math.round((100 * ours) / theirs)}%`;
  return { measure, result, target: "a third of the peer's", met: ours <= theirs / 3 };
}

export function sqliteRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const servers = [await startForecourt(workspace, CHAIN), await startVendure(workspace, CHAIN)];
    const orders = await alternate(servers, 'placeOrder', turnsOf(quick, 8));
    const reads = await alternate(servers, 'readMenu', turnsOf(quick, 3));
    return [
      rateRow('Guest orders/s, SQLite', orders, 30),
      cpuRow('Server CPU an order, SQLite', orders),
      rateRow('Reads/s of a 150-item menu, uncompressed', reads, 100),
      cpuRow('Server CPU a menu read', reads),
      memoryRow('Peak server memory, SQLite', servers),
    ];
  });
}

/** Asked for as a browser asks. The peer leaves compression to a proxy, and answers as before. */
export function gzipRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const chain = { ...CHAIN, gzip: true };
    const servers = [await startForecourt(workspace, chain), await startVendure(workspace, chain)];
    const reads = await alternate(servers, 'readMenu', turnsOf(quick, 3));
    return [rateRow('Reads/s of a 150-item menu, gzip accepted', reads, 100)];
  });
}

export function postgresRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const servers = [];
    for (const start of [startForecourt, startVendure]) {
      const postgres = await startPostgres({ durable: true });
      workspace.onEnd(postgres.stop);
      servers.push(await start(workspace, { ...CHAIN, databaseUrl: postgres.url }));
    }
    const orders = await alternate(servers, 'placeOrder', turnsOf(quick, 8));
    return [
      rateRow('Guest orders/s, PostgreSQL', orders, 20),
      cpuRow('Server CPU an order, PostgreSQL', orders),
      memoryRow('Peak server memory, PostgreSQL', servers),
    ];
  });
}
