/** What the village says, in each language. The Spanish and the Chinese are model-made. */

import phrases from "../scenarios/phrases/villager.json";

const NAMES = `Ada Ben Cleo Dan Eva Finn Gus Hana Ivo Jade Kai Lola Max Nora Omar Pia Quin Rosa Sam Tara Uma Vera Wes Xia Yara
  Zoe Alba Bruno Cora Dario Elsa Felix Gala Hugo Iris Joel Kira Leo Mara Nico Olga Pablo Rita Saul Teo Ugo Vito Wanda Yago Zara`.split(/\s+/);
const CHINESE_NAMES = [..."明红刚丽华芳军燕强梅杰兰勇玲涛霞磊娟峰敏龙凤虎云松雪海月山花江雨林星石荷文秀武英春夏秋冬安宁乐福宝玉"].map((name) => `小${name}`);

const ENGLISH = {
  names: NAMES,
  phrases: /** @type {Record<string, string>} */ (phrases.en.names),
  bush: "bush",
  picture: "A village of fifty people, with houses, a well, a field, a pond and berry bushes",
  pause: "Pause",
  play: "Play",
  pick: "Pick a villager",
  plant: "Plant a bush",
  letWolfIn: "Let the wolf in",
  sendWolfAway: "Shoo the wolf",
  close: "Close",
  playground: "Open in the playground",
  scores: "A bush’s score is how far away it was.",
  invitation: "Tap any villager to see what they are doing, and why.",
  wolfIsIn: "The wolf is in. Whoever it comes near drops their plan. Tap one to see why.",
  planted: (/** @type {number} */ number) => `You planted bush ${number}. Every villager knows of it now, and the hungry may head there.`,
  figures: (/** @type {number} */ agents, /** @type {string} */ searches) => `${agents} agents · ${searches} searches so far`,
  planOf: (/** @type {string} */ name) => `${name}’s plan: `,
  pausedOn: (/** @type {string} */ name) => `Paused. This is how ${name} chose that plan.`,
  following: (/** @type {string} */ name) => `Following ${name}’s latest decision.`,
};

/** @typedef {typeof ENGLISH} Words */

/** @type {Record<string, Words>} */
export const WORDS = {
  en: ENGLISH,
  es: {
    names: NAMES,
    phrases: phrases.es.names,
    bush: "arbusto",
    picture: "Una aldea de cincuenta personas, con casas, un pozo, un huerto, un estanque y arbustos de bayas",
    pause: "Pausa",
    play: "Reproducir",
    pick: "Elegir a alguien",
    plant: "Plantar un arbusto",
    letWolfIn: "Soltar al lobo",
    sendWolfAway: "Echar al lobo",
    close: "Cerrar",
    playground: "Abrir en el laboratorio",
    scores: "La puntuación es la distancia.",
    invitation: "Toca a cualquier aldeano para ver qué hace y por qué.",
    wolfIsIn: "Ha entrado el lobo. Quien lo tiene cerca abandona su plan. Toca a alguien para ver por qué.",
    planted: (number) => `Has plantado el arbusto ${number}. Ya lo conocen todos, y quien tenga hambre puede ir a él.`,
    figures: (agents, searches) => `${agents} agentes · ${searches} búsquedas hasta ahora`,
    planOf: (name) => `El plan de ${name}: `,
    pausedOn: (name) => `En pausa. Así eligió ${name} ese plan.`,
    following: (name) => `Siguiendo la última decisión de ${name}.`,
  },
  zh: {
    names: CHINESE_NAMES,
    phrases: phrases.zh.names,
    bush: "灌木",
    picture: "一个有五十位村民的村庄，有房屋、水井、菜地、池塘和浆果灌木",
    pause: "暂停",
    play: "播放",
    pick: "选一位村民",
    plant: "种一丛灌木",
    letWolfIn: "放狼进村",
    sendWolfAway: "把狼赶走",
    close: "关闭",
    playground: "在演练场中打开",
    scores: "灌木的得分就是它当时的距离。",
    invitation: "点一下任意村民，看看他们在做什么，又是为什么。",
    wolfIsIn: "狼进村了。它靠近谁，谁就放弃原来的计划。点一位村民看看原因。",
    planted: (number) => `你种下了灌木 ${number}。每位村民都知道它了，饿了的可能会过去。`,
    figures: (agents, searches) => `${agents} 个智能体 · 已搜索 ${searches} 次`,
    planOf: (name) => `${name}的计划：`,
    pausedOn: (name) => `已暂停。${name}是这样选出这个计划的。`,
    following: (name) => `正在跟随${name}的最新决策。`,
  },
};

/**
 * Turns `Walk(bush_3)` into "Walk to bush 3", as the figure does.
 * @param {string} action
 * @param {Words} words
 */
export function actionInWords(action, { phrases }) {
  const [name, argument = ""] = action.split(/[()]/);
  return phrases[name].replace("{1}", phrases[argument] ?? argument.replace("_", " "));
}
