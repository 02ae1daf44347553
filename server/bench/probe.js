// Loaded into each measured process, to tell the benchmark what it has used.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpu: (user + system) / 1000, memory: process.memoryUsage.rss() / 1e6 });
});
process.on('disconnect', () => process.exit());
