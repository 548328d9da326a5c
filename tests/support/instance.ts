export { freePort } from '../../scripts/cluster/free-port'
export { runCommand, startInstance } from '../../scripts/cluster/instance'
