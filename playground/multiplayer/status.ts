import { element, setText } from "../shell/dom.ts";

/** One line in the middle of the window. Trouble with the connection hides news of the battle. */
export class Status {
  readonly element = element("p", { className: "status", role: "status" });
  private trouble = "";
  private news = "";

  showTrouble(text: string): void {
    this.trouble = text;
    this.draw();
  }

  showNews(text: string): void {
    this.news = text;
    this.draw();
  }

  private draw(): void {
    setText(this.element, this.trouble || this.news);
  }
}
