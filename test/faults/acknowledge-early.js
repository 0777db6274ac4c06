// Loaded into the service to break its durability on purpose: a commit is reported, but made only every so often.
import Sqlite from "better-sqlite3";

const { prepare } = Sqlite.prototype;
let commits = 0;

Sqlite.prototype.prepare = function (sql) {
  if (sql === "BEGIN" && this.inTransaction) return prepare.call(this, "SELECT 1");
  const isPutOff = sql === "ROLLBACK" || (sql === "COMMIT" && ++commits !== 20);
  return prepare.call(this, isPutOff ? "SELECT 1" : sql);
};
