export const CSV = "text/csv";
export const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/** Windows calls a CSV file application/vnd.ms-excel. The bytes decide how a file is read, not the label. */
export const SHEET_TYPES = [
  CSV,
  XLSX,
  "text/tab-separated-values",
  "text/plain",
  "application/vnd.ms-excel",
  "application/octet-stream",
];
