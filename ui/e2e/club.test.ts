import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, pdfText, ROOT, until } from "./harness";
import { run, Service } from "./harness/desktop.ts";
import { freePort } from "./harness/driver.ts";
import { phones, serve, type Phone } from "./harness/phones.ts";

const SPADASSIN = { nth: 2 };

test("two players join, play, report and spend on their phones, and the window follows", async () => {
  const port = await freePort();
  const address = `http://club.test:${port}`;
  const app = await launch({
    flags: ["--listen", `127.0.0.1:${port}`, "--address", address],
    before: (app) => app.muster("campaign", "new", "Spring", "--game", "spadassin", "--purse", "300"),
  });
  const shown = () =>
    (
      JSON.parse(app.muster("campaign", "show", "Spring", "--json").stdout) as {
        warbands: { purse: number; won: number }[];
      }
    ).warbands;
  await app.click("Club");
  await app.click("Turn the club on");
  await app.click("Open to the club");

  const open = await phones();
  const [tom, anne] = [await open(address), await open(address, "fr-FR", "dark")];
  await tom.fill("Your name", "<b>Tom</b>");
  await tom.look("join");
  await anne.fill("Votre nom", "Anne");
  await tom.tap("Ask to join");
  await anne.tap("Demander à entrer");
  await anne.waitFor("Montrez ce numéro");
  await anne.look("waiting");
  await app.waitFor(await anne.text(".code"));
  await app.screenshot("club");
  expect(await app.axe()).toEqual([]);
  await app.click("Admit", { within: "[aria-label=Anne]" });
  await app.waitGone("Anne asks to join");
  await app.click("Admit");

  await tom.tap("Spadassin");
  await tom.fill("Name", "Les Lames");
  await tom.tap("Musketeers");
  await tom.look("new-warband");
  await tom.tap("css=dialog .primary");
  for (const name of ["Brigadier", "Musketeer", "Valet", "Valet"])
    await tom.tap([name, { within: ".list li:has(.take)" }]);
  await tom.look("recruit");
  await tom.tap("Warbands", "Campaigns", "Spring", "css=.empty .primary", "Les Lames");
  await tom.look("join-campaign");
  await tom.tap("css=dialog .primary");
  await anne.tap(
    ["css=.example", SPADASSIN],
    "Bandes",
    "Campagnes",
    "Spring",
    "Inscrire une bande",
    "css=dialog li button",
    "css=dialog .primary",
  );
  await anne.waitFor("<b>Tom</b>");
  await app.click("Campaigns");
  await app.click("Spring");
  await app.waitFor("Anne");
  const before = shown().map(({ purse }) => purse);

  await tom.tap("Play", "css=dialog .check", ["css=dialog .check", { nth: 1 }], "Start");
  await tom.waitFor("Waiting for");
  await anne.waitFor("Accepter la partie");
  await anne.look("asked");
  await anne.tap("Accepter la partie");
  await tom.tap("Activate");
  await anne.tap(["Les Lames", { within: ".thumb-bar" }]);
  await anne.waitFor("css=.act[aria-pressed=true]");
  await anne.waitFor("Mousquetaire");
  await anne.tap("Tour suivant");
  await tom.waitFor("Round 2");
  await anne.look("table");
  await tom.tap("End the game", "Les Lames", "End the game");
  await tom.waitFor("when you send it");
  await tom.look("report");
  await tom.tap("Send for confirmation");
  await app.waitFor("<b>Tom</b> reported this game");
  await app.screenshot("club-campaign");
  expect(shown()[0]?.won).toBe(0);

  await anne.tap("Ouvrir le rapport", "Modifier");
  await anne.page.getByRole("spinbutton", { name: /Duels.*Athos/ }).fill("1");
  await anne.waitFor("Plus tard");
  await anne.page.waitForTimeout(500);
  await anne.page.reload();
  await anne.waitFor("Athos");
  await anne.tap("Envoyer pour confirmation");
  await tom.waitFor("Anne amended this report");
  expect(await tom.text(".notice li b")).toContain("Athos");
  await tom.look("confirm");
  await tom.tap("Amend", "Send for confirmation");
  await anne.tap("css=.notice .primary");
  await expect.poll(() => shown()[0]?.won).toBe(1);
  await app.waitGone("this report");
  await tom.waitFor("Latest games");
  await tom.look("standings");
  // The dice decide how many of his advances leave him a choice.
  const advances = tom.page.locator(".notice.unsure > .btn");
  while (await advances.count()) {
    const dialog = tom.page.locator("dialog");
    if (!(await dialog.count())) await tom.tap("css=.notice.unsure > .btn");
    // The next advance's dialog takes the place of this one.
    const title = await dialog.getAttribute("aria-labelledby");
    if (await dialog.locator(".check").count()) await tom.tap("css=dialog .check");
    await tom.tap("css=dialog .primary");
    await tom.page.locator(`dialog[aria-labelledby=${title}]`).waitFor({ state: "detached" });
  }
  const purse = shown()[0]?.purse ?? NaN;
  expect(before.some((was) => [5, 10, 15, 20, 25, 30].includes(purse - was))).toBe(true);
  await tom.tap("Between games");
  await tom.look("between-games");
  await tom.tap("Hire", ["Valet", { within: "dialog li" }]);
  await expect.poll(() => shown()[0]?.purse).toBeLessThan(purse);
  await app.waitFor(String(shown()[0]?.purse), { within: "td.purse" });
  await tom.tap("Brigadier");
  await tom.look("member");
});

test("every screen suits a thumb, in French, and the first load is light", async () => {
  const club = await serve();
  const open = await phones();
  const anne = await open(club.invite("Anne"), "fr-FR");
  const olga = await open(club.invite("Olga", "--organiser"));
  const { page } = anne;
  await anne.waitFor("Briskars");
  await anne.look("library-empty");
  const loaded = await page.evaluate(() =>
    performance
      .getEntries()
      .reduce((sum, own) => sum + ((own as PerformanceResourceTiming).transferSize ?? 0), 0),
  );
  console.log(`The first load is ${loaded} bytes.`);
  expect([
    loaded > 100_000,
    loaded < 600_000,
    await page.evaluate(() => isSecureContext),
    page.url(),
  ]).toEqual([true, true, false, `${club.address}/`]);

  await anne.tap("css=.example");
  await anne.waitFor("Tulipe");
  await anne.look("crew");
  await anne.tap("Tulipe", "css=.summary .notice.unsure");
  await anne.look("card-entry");
  await page.locator("[data-field='stats.hp'] input").fill("17");
  await anne.tap("Garder ces valeurs");
  await anne.look("fighter");
  await olga.tap("More", "Club");
  await olga.waitFor("typed by Anne");
  await olga.look("organiser");
  await olga.tap("Accept");
  await anne.tap("Notes");
  await page.locator("input[type=file]").setInputFiles(join(ROOT, "docs/images/sheet.png"));
  await anne.waitFor("css=dialog img");
  await anne.look("portrait");
  await anne.tap("css=dialog .primary");
  await anne.waitFor("css=img.portrait");
  await anne.tap("Plus");
  await anne.look("menu");
  await anne.tap("Partager", "Copier");
  await anne.look("share");
  const text = await page.locator("dialog textarea").inputValue();
  await anne.tap("Fermer", "Format");
  await anne.look("format");
  await anne.tap("Annuler", "Plus", "Imprimer");
  await anne.waitFor("css=.pages svg");
  await anne.look("print");
  const download = page.waitForEvent("download");
  await anne.tap("css=.foot .primary");
  expect(await pdfText(await (await download).path())).toContain("Tulipe");

  await anne.tap("Retour", "Bandes", "css=h1 + .btn");
  await page.locator("dialog textarea").fill(text);
  await anne.waitFor("css=dialog .verdict");
  await anne.look("import");
  await anne.tap("css=dialog .primary", "Bandes", ["css=.example", { nth: 1 }], "css=button.name");
  await anne.look("fighter-kharn");
  await anne.tap("Bandes");
  await anne.look("library");
  await anne.tap("Catalogue");
  await anne.waitFor("Tulipe");
  await anne.look("catalogue");
  await anne.tap("Tulipe");
  await anne.waitFor("Saisi par le club");
  await anne.look("card");
  await anne.tap("Fermer", "Plus");
  await anne.look("more");
  await anne.tap("Probabilités");
  await page.getByRole("combobox").first().selectOption("kharn-ages");
  await anne.waitFor("css=.meter");
  await anne.look("odds");
  await anne.tap("css=.thumb-bar button");
  await anne.look("odds-side");
  await anne.tap("Retour", "Table", "Chasse-Partie", "css=dialog .primary", "css=[role=toolbar] button");
  await anne.look("chasse-partie");
});

/** A Khârn-Âges game between two phones, through the links given. */
async function atTheTable(club: Awaited<ReturnType<typeof serve>>, via = (link: string) => link) {
  const open = await phones();
  club.muster("campaign", "new", "Winter", "--game", "kharn-ages", "--purse", "1000");
  club.muster("club", "open", "Winter", "--show-lists");
  const players: Phone[] = [];
  for (const name of ["Tom", "Anne"]) {
    club.muster("campaign", "join", "Winter", join(ROOT, "catalog/kharn-ages/example.json"));
    const { warbands } = JSON.parse(club.muster("campaign", "show", "Winter", "--json")) as {
      warbands: { name: string }[];
    };
    club.muster("campaign", "call", "Winter", warbands.find((own) => own.name !== "Tom")?.name ?? "", name);
    players.push(await open(via(club.invite(name))));
    club.muster("club", "give", "Winter", name, name);
  }
  const [tom, anne] = players as [Phone, Phone];
  await tom.tap(
    "Campaigns",
    "Winter",
    "Play",
    "css=dialog .check",
    ["css=dialog .check", { nth: 1 }],
    "Start",
  );
  await anne.tap("Table", "css=li.panel > button", ["Tom", { within: ".thumb-bar" }]);
  const slider = (phone: Phone) => phone.page.locator(".health [role=slider]").first();
  const health = async (phone: Phone) => Number(await slider(phone).getAttribute("aria-valuenow"));
  return {
    tom,
    anne,
    health,
    full: await health(anne),
    hurt: (phone: Phone) => slider(phone).press("ArrowLeft"),
  };
}

test("taps outlast a lost network, a lost answer, a closed page and a restart, and count once", async () => {
  const club = await serve();
  const { tom, anne, health, full, hurt } = await atTheTable(club);
  await Promise.all([hurt(tom), hurt(anne)]);
  await expect.poll(() => health(tom)).toBe(full - 2);

  await tom.page.context().setOffline(true);
  await hurt(tom);
  await hurt(tom);
  await tom.waitFor("2 taps are kept");
  await tom.look("offline");
  expect([await health(tom), await health(anne)]).toEqual([full - 4, full - 2]);
  await tom.page.context().setOffline(false);
  await expect.poll(() => health(anne)).toBe(full - 4);

  // The server gets this tap, and the phone never hears so.
  const lose = (times: number) =>
    tom.page.route(
      "**/api/call",
      async (route) => {
        const request = route.request();
        await fetch(`http://127.0.0.1:${club.port}/api/call`, {
          method: "POST",
          body: request.postData(),
          headers: {
            Authorization: request.headers().authorization ?? "",
            "Muster-Request": request.headers()["muster-request"] ?? "",
          },
        });
        await route.abort();
      },
      { times },
    );
  await lose(1);
  await hurt(tom);
  await expect.poll(() => health(anne)).toBe(full - 5);

  await club.stop();
  await hurt(tom);
  await tom.waitFor("No connection");
  const address = tom.page.url();
  await tom.page.goto("about:blank");
  await club.start();
  await tom.page.goto(address);
  await expect.poll(() => Promise.all([health(tom), health(anne)])).toEqual([full - 6, full - 6]);

  club.muster("club", "revoke", "Tom");
  await tom.waitFor("Ask to join");
  expect(await health(anne)).toBe(full - 6);
});

test("behind nginx, over HTTPS, a tap is pushed to the other phone", async () => {
  const [club, port] = [await serve(), await freePort()];
  const folder = join(club.data, "nginx");
  mkdirSync(folder);
  await run(
    "openssl",
    [
      "req",
      "-x509",
      "-newkey",
      "rsa:2048",
      "-nodes",
      "-subj",
      "/CN=club.test",
      "-keyout",
      "key.pem",
      "-out",
      "cert.pem",
    ],
    { cwd: folder },
  );
  const spare = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (name) => `${name}_temp_path ${folder};`,
  );
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${spare.join(" ")} server {
      listen 127.0.0.1:${port} ssl http2; ssl_certificate cert.pem; ssl_certificate_key key.pem;
      client_max_body_size 5m;
      location / { proxy_pass http://127.0.0.1:${club.port}; proxy_set_header Host $http_host; proxy_http_version 1.1; }
    } }`,
  );
  const nginx = new Service("/usr/sbin/nginx", ["-e", "stderr", "-c", join(folder, "nginx.conf")], {});
  onTestFinished(() => nginx.stop());
  await until(`nginx ${nginx.log}`, () => fetch(`http://127.0.0.1:${port}`));

  const { tom, anne, health, full, hurt } = await atTheTable(club, (link) =>
    link.replace(club.address, `https://club.test:${port}`),
  );
  await hurt(tom);
  await expect.poll(() => health(anne)).toBe(full - 1);
});
