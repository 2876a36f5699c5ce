/** Foundry's application classes with Handlebars mixed in. The casts avoid a type that is too deep for the compiler. */
const { api, sheets } = foundry.applications;

export const HandlebarsApp: typeof api.ApplicationV2 = api.HandlebarsApplicationMixin(api.ApplicationV2) as never;
export const HandlebarsActorSheet: typeof sheets.ActorSheetV2 = api.HandlebarsApplicationMixin(
  sheets.ActorSheetV2,
) as never;
export const HandlebarsItemSheet: typeof sheets.ItemSheetV2 = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as never;
