import { startVendure } from '../peer/vendure.js';
import { installRelease, RELEASE } from '../release.js';
import { USUAL_SIZE } from './chain.js';
import { startForecourt } from './forecourt.js';
import { alternate, figure, median } from './load.js';
import { lunchRows } from './lunch-costs.js';
import { startMemberShop } from './member-shop.js';
import { startCluster } from './postgres-cluster.js';
import { withWorkspace } from './server-process.js';

const CHAIN = { stores: 100, items: USUAL_SIZE.items };
const REHEARSAL = { rounds: 1, seconds: 2 };
const ORDER_TURNS = { rounds: 5, seconds: 4, warmUpSeconds: 8, settleSeconds: 2.2 };
const READ_TURNS = { rounds: 5, seconds: 2 };

const medianOf = (rounds, field) => median(rounds.map((round) => round[field]));

function comparison(measure, results, field, unit = '') {
  const [ours, theirs] = results.map((rounds) => medianOf(rounds, field));
  return { measure, result: `${figure(ours)}${unit} against ${figure(theirs)}${unit}: ${figure(ours / theirs)}×` };
}

function rateRow(measure, [ours, theirs], times, target = `${times}× the peer`) {
  const met = medianOf(ours, 'rate') >= times * medianOf(theirs, 'rate');
  return { ...comparison(measure, [ours, theirs], 'rate'), target, met };
}

const cpuRow = (measure, results) => comparison(measure, results, 'cpuMs', ' ms');

function memoryRow(measure, servers) {
  const [ours, theirs] = servers.map((server) => server.peakMemoryMb());
  const result = `${figure(ours)} MB against ${figure(theirs)} MB: ${Math.round((100 * ours) / theirs)}%`;
  return { measure, result, target: "a third of the peer's", met: ours <= theirs / 3 };
}

/** Answers the rows, and the servers that other rows need. `newDatabase` answers a URL, or nothing for SQLite. */
async function compareOrders(workspace, { database, times, quick, newDatabase = () => undefined }) {
  const start = async (starter, options) =>
    starter(workspace, { ...CHAIN, databaseUrl: await newDatabase(), ...options });
  const release = await start(startForecourt, { name: `Release ${RELEASE.version}`, bin: installRelease() });
  const plain = await start(startForecourt);
  const members = await start(startMemberShop);
  const peer = await start(startVendure);
  const servers = [release, plain, members, peer];
  const [released, ours, ofMembers, theirs] = await alternate(servers, 'placeOrder', quick ? REHEARSAL : ORDER_TURNS);
  await release.stop();

  const { orders, withDeals } = members.tally;
  const memberOrders = `with 50 offers (${Math.round((100 * withDeals) / orders)}% get a deal)`;
  const rows = [
    rateRow(`Guest orders/s, ${database}`, [ours, theirs], times),
    cpuRow(`Server CPU an order, ${database}`, [ours, theirs]),
    rateRow(`Guest orders/s against the release, ${database}`, [ours, released], 1, 'no slower'),
    cpuRow(`Server CPU an order against the release, ${database}`, [ours, released]),
    comparison(`Members' card orders/s ${memberOrders} against guests', ${database}`, [ofMembers, ours], 'rate'),
    cpuRow(`Server CPU a member's card order against a guest's, ${database}`, [ofMembers, ours]),
  ];
  return { rows, plain, members, peer };
}

export function sqliteRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const { rows, plain, peer } = await compareOrders(workspace, { database: 'SQLite', times: 50, quick });
    const reads = await alternate([plain, peer], 'readMenu', quick ? REHEARSAL : READ_TURNS);
    return [
      ...rows,
      rateRow('Reads/s of a 150-item menu, uncompressed', reads, 100),
      cpuRow('Server CPU a menu read', reads),
      memoryRow('Peak server memory, SQLite', [plain, peer]),
    ];
  });
}

/** Asked for as a browser asks. The peer leaves compression to a proxy, and answers as before. */
export function gzipRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const chain = { ...CHAIN, gzip: true };
    const servers = [await startForecourt(workspace, chain), await startVendure(workspace, chain)];
    const reads = await alternate(servers, 'readMenu', quick ? REHEARSAL : READ_TURNS);
    return [rateRow('Reads/s of a 150-item menu, gzip accepted', reads, 100)];
  });
}

export function postgresRows({ quick }) {
  return withWorkspace(async (workspace) => {
    const cluster = await startCluster(workspace);
    const terms = { database: 'PostgreSQL', times: 35, quick, newDatabase: cluster.newDatabase };
    const { rows, plain, members, peer } = await compareOrders(workspace, terms);
    const memory = memoryRow('Peak server memory, PostgreSQL', [plain, peer]);
    await peer.stop();
    return [...rows, memory, ...(await lunchRows(workspace, { cluster, chain: CHAIN, plain, members, quick }))];
  });
}
