/** Chooses where the results are kept. */
import { DeskError } from "../../../domain/errors.ts";
import { isDatabaseAddress } from "./database_address.ts";
import { FileStore } from "./file_store.ts";
import type { ResultsStore, StoreOptions } from "./store.ts";

/** The results that `--results` names, or else a file beside the sheet: `march.results.csv` for `march.xlsx`. */
export function resultsName({ each, results }: { each: string; results?: string }): string {
  return results ?? `${each.replace(/\.[^./\\]*$/, "")}.results.csv`;
}

/** Opens the store that `--results` names. */
export async function openStore(results: string, options: StoreOptions): Promise<ResultsStore> {
  if (isDatabaseAddress(results)) {
    return await (await import("./postgres_store.ts")).PostgresStore.open(results, options);
  }
  if (/\.(xls[xmb]?|ods)$/i.test(results)) {
    throw new DeskError("invalid", "The results are a CSV file. Give --results a name that ends in .csv.");
  }
  return await FileStore.open(results, options);
}
