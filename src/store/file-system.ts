import { realpathSync, statfsSync } from "node:fs";

/** The numbers by which Linux names the file systems that several hosts can mount at once. */
const SHARED_FILE_SYSTEMS = {
  nfs: 0x6969,
  smb: 0x517b,
  smb2: 0xfe534d42,
  cifs: 0xff534d42,
  lustre: 0x0bd00bd0,
  gpfs: 0x47504653,
  beegfs: 0x19830326,
  panfs: 0xaad7aaea,
  ceph: 0x00c36400,
  afs: 0x5346414f,
  kafs: 0x6b414653,
  gfs2: 0x01161970,
  ocfs2: 0x7461636f,
  "9p": 0x01021997,
  /** This one stands for sshfs, GlusterFS and others, and cannot be told from a local use of FUSE. */
  fuse: 0x65735546,
};

/** Whether other hosts may have a file open too. On macOS, SQLite finds that out for itself. */
export function isOnNetwork(path: string): boolean {
  if (process.platform === "win32") return realpathSync.native(path).startsWith("\\\\");
  return Object.values(SHARED_FILE_SYSTEMS).includes(
    Number(BigInt.asUintN(32, statfsSync(path, { bigint: true }).type)),
  );
}
