// Runs the main job on two instances behind one proxy: `npm run test:instances [-- command…]`.
// The command, if there is one, then runs with the proxy's address as its last argument.
import { exitOnSignals, runToEnd } from './cluster/processes'
import { startCluster } from './cluster/start-cluster'
import { runMainJob } from './main-job/run-main-job'

exitOnSignals()
const extraCheck = process.argv.slice(2)
const cluster = await startCluster()
try {
  await runMainJob(cluster.url)
  if (extraCheck.length > 0) await runToEnd([...extraCheck, cluster.url])
  console.log('The main job holds on two instances behind one proxy.')
} finally {
  await cluster.remove()
}
