/** The words that mail programs and people put around a message, in the languages that replies come in. */

const anyOf = (phrases: string) =>
  `(?:${phrases
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|')})`;

export const WROTE = new RegExp(
  anyOf(`wrote, schrieb, a écrit, escribió, ha scritto, escreveu, schreef, geschreven, skrev, napisał, pisze, napsal
    kirjoitti, írta, a scris, yazdı, menulis, đã viết, έγραψε, написал, пишет, пише, كتب, כתב, のメール, 書きました, 写道, 寫道, 작성`),
  'iu',
);

export const FROM_HEADER = new RegExp(
  `^\\*?${anyOf('from, von, de, da, van, från, fra, od, от, від, kimden, lähettäjä, feladó, από, من, מאת, 差出人, 发件人, 寄件者, 보낸 ?사람')} ?\\*?[:：]`,
  'iu',
);

export const ANY_HEADER = /^\*?[\p{L} -]{1,24}\*?[:：](?!\/\/)/u;

export const ORIGINAL_MESSAGE = new RegExp(
  `^(?:[-_=—]{2,} ?.{0,30}${anyOf(`original, forwarded, reply message, ursprünglich, weitergeleitet, d.origine, transféré, reenviado
    oorspronkelijk, ursprunglig, oprindelig, opprinnelig, oryginaln, исходное, пересылаемое, 元のメッセージ, 原始邮件, 원본`)}.{0,30}[-_=—]{2,}|begin forwarded message:)$`,
  'iu',
);

export const SIGN_OFF = new RegExp(
  `^${anyOf(`(?:all the |very )?best(?: wishes)?, (?:best |kind |kindest |warm |warmest )?regards, cheers, (?:many )?thanks(?: again| so much)?
    thank you, sincerely, yours(?: truly| sincerely)?, warmly, take care, talk soon, peace, love
    (?:mit )?(?:viele|liebe|beste|schöne|herzliche|freundliche)n? grü(?:ß|ss)en?, gru(?:ß|ss), [lv]g, mfg, danke
    (?:bien )?cordialement, bien à vous, amicalement, merci, (?:un )?saludos?, un abrazo, gracias, atentamente
    (?:cordiali )?saluti, grazie, abraços?, obrigad[oa], atenciosamente, (?:met vriendelijke )?groet(?:en|jes)?
    (?:med )?(?:vänliga )?hälsningar, (?:med )?(?:venlig |vennlig )?hilsen, mvh, pozdrawiam, terveisin, с уважением, спасибо`)}(?:[,.!]*|, ?\\p{Lu}[\\p{L}.]*(?: \\p{Lu}[\\p{L}.]*)?)$`,
  'iu',
);

export const POSTSCRIPT = /^\(?p\.? ?(?:p\.? ?)?[sd]\b|^(?:n\.?b\.?|btw|oh,? and|also)\b|^追伸/i;

export const SENT_FROM = new RegExp(
  `^${anyOf(`sent (?:from|with|via|using) (?:my |the )?(?:i ?phone|ipad|phone|mobile|android|galaxy|samsung|outlook|mail|yahoo|gmail|proton|spark|superhuman)
    get (?:outlook|bluemail) for, (?:von meinem|mit der) .+ gesendet, gesendet (?:von|mit) , envoyé (?:de|depuis) mon, enviado (?:desde|do|de) m(?:i|eu)\\b
    inviato da, verstuurd vanaf, verzonden (?:vanaf|met), skickat från, sendt fra, wysłane z, отправлено (?:с|из), iphoneから送信, 发自我的, virus-free`)}`,
  'iu',
);

export const DISCLAIMER =
  /^\W{0,3}(confidential(ity)?( not(ic)?e)?:|disclaimer\b|(this|the information (contained )?in this) (e-?mail|message|communication)\b.{0,160}(confidential|privileged|intended|virus|scanned)|diese e-?mail .{0,80}vertraulich|ce (message|courriel) .{0,80}confidenti)/i;

/** A gateway's warning above a mail from outside, which ends up in the quote. */
export const BANNER = /^\W{0,3}(caution|warning|external)\b.{0,80}(outside|external)|^you don.t often get email from/i;

/** Words that sell a release to the public, which nobody writes to offer one track. */
export const ADVERTISEMENT = /\b(out now|pre-?save|follow (me|us)|available (now )?on all)\b/i;

/** How a signature introduces its links. */
export const PROMOTION =
  /\b(out now|(new|latest|debut) (single|album|ep|release|video|record)|pre-?save|follow|stream(ing)? (now|on|my)|showreel|demo reel|portfolio|website|my music)\b|^\W*(web|site|reel|music|listen|spotify|soundcloud|youtube|bandcamp|apple music)\s*([:|<·•]|$)/i;

export const STOP =
  /^(please )?(unsubscribe( me)?|stop|remove me( from (this|the|your) list)?|take me off (this|the|your) list)(,? please)?[.!]*$/i;
