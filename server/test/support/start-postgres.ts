import { createCluster, removeCluster } from './postgres.js';

export default async function startPostgres({ provide }) {
  const cluster = await createCluster();
  provide('postgres', cluster);
  return () => removeCluster(cluster);
}
