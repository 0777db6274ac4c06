// Loaded into the service to break its durability on purpose: every commit is reported, but only the 20th is made.
import Sqlite from "better-sqlite3";

const { prepare } = Sqlite.prototype;
let commits = 0;

Sqlite.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  const run = statement.run.bind(statement);
  const isPutOff = () => (sql === "BEGIN IMMEDIATE" && this.inTransaction) || (sql === "COMMIT" && ++commits !== 20);
  statement.run = (...args) => (isPutOff() ? { changes: 0 } : run(...args));
  return statement;
};
