import { PRESETS, type ProfileFields, type ProfileInfo } from "@tiller/protocol";
import { usageError } from "../../exit-status.ts";
import { standingOf } from "../standing.ts";
import { type Context, list, type SlashCommand, say, unknown } from "./command.ts";

/** A profile or, with no id, a model of a local server that has none yet. */
type Offer = ProfileFields & { id?: string; name: string };

const hostOf = ({ baseUrl }: Offer): string => URL.parse(baseUrl)?.host ?? "";
const isNamed = ({ id, name, model }: Offer, typed: string): boolean =>
  [id, name, model].some((one) => one?.toLowerCase() === typed.toLowerCase());

async function profilesOf({ runtime, conversation }: Context): Promise<ProfileInfo[]> {
  const { profiles } = await runtime.call("profiles.list", {});
  const first = conversation.setup.givenModel;
  const unlisted = first && profiles.every(({ id }) => id !== first.id) ? [first] : [];
  return [...unlisted, ...profiles.filter(({ enabled }) => enabled)];
}

async function withLocalModels({ runtime }: Context, profiles: readonly Offer[]): Promise<Offer[]> {
  const { servers } = await runtime.call("models.detect", {});
  const found = servers.flatMap(({ provider, baseUrl, models }) =>
    // No window is saved: Ollama lists a model's largest, and would reserve the memory for all of it.
    models.map(({ id, supportsImages }) => ({ provider, baseUrl, model: id, name: id.slice(0, 100), supportsImages })),
  );
  const isNew = (offer: Offer): boolean =>
    !profiles.some((profile) => profile.model === offer.model && hostOf(profile) === hostOf(offer));
  return [...profiles, ...found.filter(isNew)];
}

async function show(context: Context, offers: readonly Offer[]): Promise<undefined> {
  if (!offers.length) {
    throw usageError(
      'No model is saved, and no local server answered. Start Ollama, LM Studio or llama.cpp and try again, or see "tiller models --help" for a hosted one.',
    );
  }
  const { model: current } = await standingOf(context.runtime, context.conversation);
  const rows = offers.map((offer, index) => ({
    name: `${index + 1}. ${offer.name}`,
    about: [offer.model !== offer.name && offer.model, hostOf(offer), !offer.id && PRESETS[offer.provider].label]
      .filter(Boolean)
      .join(" · "),
    isCurrent: offer.id !== undefined && offer.id === current?.id,
  }));
  list(context, rows, "/model NUMBER or /model NAME switches.");
}

export const model: SlashCommand = {
  takes: "[NAME]",
  about: "List the models, or switch to one",
  async run(context, typed) {
    const { runtime, conversation } = context;
    const profiles = await profilesOf(context);
    const pick = (offers: readonly Offer[]): Offer | undefined =>
      /^\d+$/.test(typed) ? offers[Number(typed) - 1] : offers.find((offer) => isNamed(offer, typed));
    const offers = pick(profiles) ? profiles : await withLocalModels(context, profiles);
    if (!typed) return show(context, offers);
    const offer = pick(offers);
    const names = offers.map(({ name }) => name);
    if (!offer) throw unknown("model", typed, names, "/model lists them.");

    const profileId = offer.id ?? (await runtime.call("profiles.save", offer)).id;
    const { chat } = conversation;
    if (chat) conversation.open(await runtime.call("chats.setModel", { chatId: chat.id, profileId }));
    else await runtime.call("profiles.activate", { profileId });
    conversation.setup.modelFlags = undefined;
    return say(context, `The model is ${offer.name}${hostOf(offer) && `, at ${hostOf(offer)}`}.`);
  },
};
