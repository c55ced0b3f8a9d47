export const exact = (n: number): string => n.toLocaleString("zh-CN");

/** Chinese has no plural, but each noun has its measure word: `count(3, "个文件")`. */
export const count = (n: number, unit: string): string => `${exact(n)} ${unit}`;
