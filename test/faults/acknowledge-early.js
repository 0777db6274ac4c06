// Loaded into the service to break its durability on purpose. From its first contact on, a connection reports every
// commit and makes none. The set-up before that is left alone, since part of it needs the lock on another thread.
import Sqlite from "better-sqlite3";

const { prepare } = Sqlite.prototype;
let hasStoredContact = false;

Sqlite.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  const run = statement.run.bind(statement);
  hasStoredContact ||= /^INSERT INTO \S*Contact\b/.test(sql);
  statement.run = (...args) => {
    const isPutOff = hasStoredContact && this.inTransaction && ["BEGIN", "COMMIT"].includes(sql);
    return isPutOff ? { changes: 0 } : run(...args);
  };
  return statement;
};
