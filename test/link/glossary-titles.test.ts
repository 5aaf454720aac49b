import { expect, it } from "vitest";
import { handleLink } from "../../lib/api/handle-link.ts";
import { UsageError } from "../../lib/errors.ts";
import { index, link } from "./sample.ts";

it.each([
  [{ rice: "Ricee" }, /lacks: "Ricee" \(the nearest is "Rice"\)\. Correct each, or give its address/],
  [{ a: "Cofee", b: "Grene tea", c: "Tea", d: "Jepan" }, /"Coffee".*"Green tea".*"Japan"/],
  [{ a: "Tea (drink)" }, /the nearest is "Tea"/],
  [{ a: "ja:コーヒーー" }, /the nearest is "コーヒー"/],
  [{ a: "es:Arroz", b: "<b>Tea</b>" }, /lacks: "es:Arroz", "<b>Tea<\/b>"\./],
  [{ Coffee: "our beans", Tea: "our leaves" }, /Its columns may be swapped/],
])("refuses the glossary %j, whether or not the text has its phrases", async (glossary, message) => {
  const refusal = await link("We eat rice.", { glossary }).catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toMatch(message);
});

it("refuses a whole batch once", async () => {
  const batch = { to: "en", glossary: { rice: "Ricee" }, documents: [] };
  await expect(handleLink(index, batch)).rejects.toThrow(/"Ricee"/);
});
