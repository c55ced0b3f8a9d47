import type { Messages } from "../messages.ts";
import { count, plural } from "./count.ts";

export const retold: Messages["retold"] = {
  reasons: {
    host: "Se ejecuta fuera del sandbox, con todo tu acceso a este equipo.",
    inspection: "Informa sobre este equipo, así que debe ejecutarse fuera del sandbox, con todo tu acceso.",
    noSandbox: "Aquí no se usa ningún sandbox, así que se ejecuta con todo tu acceso a este equipo.",
    git: "La configuración de Git puede ejecutar programas, así que se pregunta hasta que confíes en esta carpeta.",
    unsurveyed:
      "Lee una carpeta demasiado grande para ocultar antes sus archivos secretos. Con una carpeta menor, o con la herramienta grep, no se preguntaría.",
    network: "Puede acceder a la red.",
    job: "Sigue ejecutándose en segundo plano.",
    mayChange: "Puede cambiar archivos de la carpeta de trabajo.",
    unparsed: "Tiller no pudo determinar qué hace este comando.",
    destroys: "Elimina o sobrescribe algo que quizá no se recupere al deshacer.",
    overwrites: "Elimina o sobrescribe archivos.",
    everyChange: "En este modo ves cada cambio antes de que se haga.",
    deletes: "Solo el modo Auto elimina sin preguntar.",
    privateAddress: "Esa dirección lleva a este equipo o a una red privada.",
    download: "Guarda un archivo de la web, y Tiller no puede mostrarte qué contiene.",
    madeUp: "El modelo inventó o cambió esta dirección, y una dirección puede llevarse tus datos.",
    actsOnPage: "Actúa en una página web, donde quizá tengas la sesión iniciada. Eso no se puede deshacer.",
    opensPage: "Abre una página en el navegador integrado.",
    mcp: "Es una herramienta de un servidor MCP, que se ejecuta fuera del sandbox. Tiller no puede ver qué hará.",
    extension: "Es una herramienta de una extensión, que se ejecuta fuera del sandbox. Tiller no puede ver qué hará.",
  },
  reasonsAbout: {
    secret: (path) => `${path} puede contener contraseñas o claves.`,
    outside: (path) => `${path} está fuera de la carpeta de trabajo.`,
    runsLater: (path) => `${path} puede ejecutar programas más tarde, fuera del sandbox.`,
    checkConfig: (path) => `${path} decide cómo se comprueba este proyecto.`,
    permanent: (path) => `Al deshacer no se recuperaría todo ${path}.`,
    notOurs: (name) => `Tiller no inició ${name}.`,
  },
  verdicts: {
    noCode: "No se cambió código.",
    noChecks: "No se encontraron comprobaciones para el código cambiado. Puedes indicarlas en .tiller/verify.json.",
    noTests: "Las comprobaciones no encontraron pruebas que ejecutar.",
    noneGreen: "Ninguna comprobación pasó. Todo lo que falla ya fallaba antes.",
    stopped: "Las comprobaciones se detuvieron antes de terminar.",
    notRun: "No se ejecutaron las comprobaciones.",
    sandboxOff: "El sandbox está desactivado.",
    noSandbox: "Aquí no funciona ningún sandbox.",
    changedMeanwhile: "Los archivos cambiaron durante las comprobaciones. Ejecútalas de nuevo.",
    editedTests: "Se editaron pruebas que fallan tal como estaban escritas:",
    flaky: "Inestables:",
    unchecked: "No se encontró ninguna comprobación para",
    notInstalled: "No se ejecutó porque no está instalado:",
    testerSlow: "Con un modelo local, una prueba independiente puede tardar minutos, así que no se inició.",
    testerStopped: "La prueba independiente se detuvo antes de terminar.",
    noRequirements: "El agente de pruebas no indicó ningún requisito.",
  },
  passed(tests, others) {
    const checks = count(others, "comprobación", "comprobaciones") + (tests ? " más" : "");
    const what = [tests && count(tests, "prueba"), others && checks];
    return `${plural(tests + others, "Pasó", "Pasaron")} ${what.filter(Boolean).join(" y ")}.`;
  },
  fixed: (n) => `${count(n, "fallo corregido", "fallos corregidos")}.`,
  newFailures: (n) => `${count(n, "fallo nuevo", "fallos nuevos")}:`,
  oldFailures: (n) => `${plural(n, "Queda", "Quedan")} ${count(n, "fallo previo", "fallos previos")}:`,
  met: (n) => `${n} de ${count(n, "requisito")} ${plural(n, "superó", "superaron")} las pruebas independientes.`,
  notMet: (n, total) => `${n} de ${count(total, "requisito")} sin cumplir:`,
  untested: (n, total) => `${n} de ${count(total, "requisito")} sin probar:`,
};
