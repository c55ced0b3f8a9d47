/** Asked before there is a page, so these cannot come from the interface's own strings. */
export interface ReadOnlyWords {
  question: string;
  cause(folder: string): string;
  offer(folder: string): string;
  copied: string;
  orMove: string;
  useSystem: string;
  chooseOther: string;
  quit: string;
  failed: string;
}

const en: ReadOnlyWords = {
  question: "Where should Tiller keep your chats?",
  cause: (folder) => `Nothing can be saved in ${folder}.`,
  offer: (folder) => `On this computer they would be in ${folder}. Your choice is remembered.`,
  copied: "The chats and settings beside the app are copied, and the originals stay as they are.",
  orMove: "To keep everything with the app, quit and move it to a folder that you can write.",
  useSystem: "On this computer",
  chooseOther: "Choose a folder…",
  quit: "Quit",
  failed: "That folder could not be used:",
};

const TRANSLATIONS: Record<string, ReadOnlyWords> = {
  es: {
    question: "¿Dónde debe guardar Tiller tus chats?",
    cause: (folder) => `No se puede guardar nada en ${folder}.`,
    offer: (folder) => `En este equipo quedarían en ${folder}. Se recordará tu elección.`,
    copied: "Los chats y los ajustes que hay junto a la aplicación se copian, y los originales no cambian.",
    orMove: "Para que todo quede con la aplicación, sal y muévela a una carpeta en la que puedas escribir.",
    useSystem: "En este equipo",
    chooseOther: "Elegir una carpeta…",
    quit: "Salir",
    failed: "No se pudo usar esa carpeta:",
  },
  ru: {
    question: "Где Tiller хранить ваши чаты?",
    cause: (folder) => `В папку ${folder} нельзя ничего записать.`,
    offer: (folder) => `На этом компьютере они будут в ${folder}. Выбор запомнится.`,
    copied: "Чаты и настройки, которые лежат рядом с приложением, будут скопированы. Оригиналы не изменятся.",
    orMove: "Чтобы всё хранилось рядом с приложением, выйдите и перенесите его в папку, доступную для записи.",
    useSystem: "На этом компьютере",
    chooseOther: "Выбрать папку…",
    quit: "Выйти",
    failed: "Эту папку использовать не удалось:",
  },
  zh: {
    question: "Tiller 应将对话保存在哪里？",
    cause: (folder) => `无法在 ${folder} 中保存任何内容。`,
    offer: (folder) => `在这台电脑上，对话将保存在 ${folder}。你的选择会被记住。`,
    copied: "应用旁已有的对话和设置会被复制，原件保持不变。",
    orMove: "若要让所有内容都随应用保存，请退出并将应用移到可写入的文件夹。",
    useSystem: "保存在这台电脑上",
    chooseOther: "选择文件夹…",
    quit: "退出",
    failed: "无法使用该文件夹：",
  },
};

export function readOnlyWords(locale: string): ReadOnlyWords {
  return TRANSLATIONS[locale.slice(0, 2)] ?? en;
}
