#!/usr/bin/env node
// Each command is loaded only when it runs, so `--help` and `replay` never wait for a database driver.
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { ROLES } from "./identity/roles.ts";
import { VERSION } from "./platform/package.ts";
import { messageOf, Problem } from "./platform/problem.ts";
import { doubtAboutNode, driverRemedy, faultInNode } from "./platform/runtime.ts";
import { DATE_ORDERS } from "./platform/sheets/dates.ts";

const EXIT = { failed: 1, misused: 2, differences: 3 };

function noteOutcome(isSound: boolean): void {
  if (!isSound) process.exitCode = EXIT.differences;
}

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const program = new Command("tallyhouse")
  .description("Scorekeeping for Battleminton, bowling leagues and Invaders.")
  .version(VERSION)
  .exitOverride()
  .hook("preAction", () => {
    const [fault, doubt] = [faultInNode(process.versions.node), doubtAboutNode(process.versions.node)];
    if (fault) throw new Error(fault);
    if (doubt) console.error(doubt);
  })
  .addHelpText(
    "after",
    `${examples("tallyhouse serve", "PORT=8080 DATABASE_URL=postgresql://tally@localhost/tally tallyhouse serve", "tallyhouse keys create --name Operator --role admin", "tallyhouse backup tuesday.db")}

DATABASE_URL picks the database for every command. It is file:./data/tallyhouse.db by default.
Exit codes: 0 done, 1 failed, 2 wrong usage, 3 differences found.`,
  );

program
  .command("serve")
  .description("run the service")
  .option("--lan", "let phones and other devices on this network connect, as HOST=0.0.0.0 does")
  .action(async (options: { lan?: true }) => (await import("./commands/serve.ts")).serve(options));

const keys = program.command("keys").description("create, list and revoke API keys");
keys
  .command("create")
  .description("create a key and print it")
  .option("--name <name>", "who or what it is for", "Operator")
  .addOption(new Option("--role <role>", "what it may do").choices(ROLES).default("admin"))
  .option("--league <id>", "the league of a secretary, or of the lanes")
  .option("--tournament <id>", "limits a referee to a tournament")
  .option("--court <name>", "limits a referee to a court")
  .option("--boards <ids...>", "limits a game to some boards")
  .addHelpText("after", examples('tallyhouse keys create --name "Court 1" --role referee'))
  .action(async (options) => (await import("./commands/keys.ts")).create(options));
keys
  .command("list")
  .description("list the keys, without their secrets")
  .action(async () => (await import("./commands/keys.ts")).list());
keys
  .command("revoke <id>")
  .description("revoke a key, and the keys of the same role that it gave")
  .option("--keep-given", "leave the keys that it gave, as when you replace it with a new one")
  .action(async (id, options) => (await import("./commands/keys.ts")).revoke(id, options));

const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

program
  .command("import <file>")
  .description("import a league's scores, roster, schedule or adjustments from CSV or xlsx")
  .requiredOption("--league <id or name>", "the league")
  .option("--dry-run", "show what would change, and change nothing")
  .option("--from <start>", "lets a change without a date, such as an entering average, move bowled matches")
  .addOption(
    new Option("--date-order <order>", "month or day first, where the file does not show it").choices(DATE_ORDERS),
  )
  .option("--contest-date <date>", "the date of rows that have none, as YYYY-MM-DD")
  .option("--column <field:heading>", "what a column holds, such as score:Pins or ignore:Total", repeated)
  .option("--header-row <row[:sheet]>", "the row with the headings, or 0 for none", repeated)
  .option("--row <kind:row[:sheet]>", "what a row is: bowler, team, sum, vacancy, absentee or nothing", repeated)
  .option("--answer <question:answer>", "an answer that a refusal offers, such as corrections:keep", repeated)
  .option("--skip-row <row[:sheet]>", "a row to leave out", repeated)
  .option("--skip-sheet <name>", "a sheet to leave out", repeated)
  .option("--use-sheet <name>", "a sheet to read that would be passed over", repeated)
  .option("--bowler-name <name>", "whose scores the rows without a name are")
  .option("--separate-bowler", "take a member number that is on record under another name")
  .option("--unmarked-blinds", "a game that its row's total leaves out is a blind score")
  .option("--no-unmarked-blinds", "it is a fault")
  .addOption(
    new Option("--blind-scores <source>", "which is right, where a mark such as a150 differs from the rules").choices([
      "file",
      "rules",
    ]),
  )
  .option("--running-games", "game numbers run on from night to night")
  .option("--no-running-games", "they start again each night")
  .option("--team-rows", "the rows with only a name head teams")
  .option("--no-team-rows", "they do not")
  .option("--charset <name>", "of a CSV file that is not UTF-8, such as windows-1252")
  .addHelpText(
    "after",
    examples(
      'tallyhouse import week-3.xlsx --league "Tuesday Mixed" --dry-run',
      'tallyhouse import club.csv --league "Tuesday Mixed" --column name:Nickname --column score:Pins',
    ),
  )
  .action(async (file, options) => (await import("./commands/import.ts")).importIntoLeague(file, options));

program
  .command("replay <file>")
  .description("play a replay of Invaders or of an uploaded game through, and print its result")
  .addHelpText("after", examples("tallyhouse replay game.json"))
  .action(async (file) => noteOutcome(await (await import("./commands/replay.ts")).replay(file)));

const wholeFrom = (least: number, most: number) => (text: string) => {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
};

const game = program.command("game").description("test and upload the rules of your own game");
game
  .command("test <file>")
  .description("play random inputs in Node and in the sandbox, and name the first step where they differ")
  .option("--games <count>", "how many games", wholeFrom(1, 100_000), 20)
  .option("--steps <count>", "the most steps in each", wholeFrom(1, 100_000), 1000)
  .option("--seed <number>", "for other games and inputs", wholeFrom(0, 2 ** 30), 1)
  .addHelpText("after", examples("tallyhouse game test rules.js"))
  .action(async (file, options) => noteOutcome(await (await import("./commands/game.ts")).testGame(file, options)));
game
  .command("upload <file>")
  .description("store the rules as a game, or as its next version")
  .requiredOption("--id <id>", "the game's")
  .option("--name <name>", "what it is called")
  .addHelpText("after", examples("tallyhouse game upload rules.js --id ten-dots"))
  .action(async (file, options) => (await import("./commands/game.ts")).uploadGame(file, options));

program
  .command("check")
  .description("derive every stored result again from the facts, and report differences")
  .option("--repair", "store the derived results")
  .action(async ({ repair = false }) => noteOutcome(await (await import("./commands/check.ts")).check(repair)));

const replace = new Option("--replace", "overwrite whatever the database holds, after backing it up");
program
  .command("backup <file>")
  .description("take a consistent copy, also while the service runs")
  .action(async (file) => (await import("./commands/backup.ts")).runBackup(file));
program
  .command("restore <file>")
  .description("bring a backup back")
  .addOption(replace)
  .action(async (file, options) => (await import("./commands/restore.ts")).runRestore(file, options));
program
  .command("export <file>")
  .description("write everything as JSON lines")
  .action(async (file) => (await import("./commands/backup.ts")).runExport(file));
program
  .command("import-all <file>")
  .description("load an export, from either kind of database")
  .addOption(replace)
  .addHelpText(
    "after",
    examples(
      "tallyhouse export all.jsonl",
      "DATABASE_URL=postgresql://tally@localhost/tally tallyhouse import-all all.jsonl",
    ),
  )
  .action(async (file, options) => (await import("./commands/restore.ts")).runImportAll(file, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && EXIT.misused;
  else {
    // An outage's own message is for a client, and its cause for the operator.
    const cause = error instanceof Problem && error.cause ? ` (${messageOf(error.cause)})` : "";
    const message = driverRemedy(error) ?? messageOf(error) + cause;
    console.error(`tallyhouse: ${message.trim().replace(/\s*\n\s*/g, " ")}`);
    process.exitCode = EXIT.failed;
  }
}
