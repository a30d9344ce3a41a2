//! The words of Moodle's grading worksheet, in each language that we know.
//!
//! They are from Moodle's language packs. Where releases differ, a `|` stands between the forms.

use super::number::Decimal::{self, Comma, Point};

/// Each field's comment is the key of its string in the packs.
pub struct MoodleLanguage {
    pub code: &'static str,
    /// `recordid`
    pub id: &'static str,
    /// `fullname`
    pub name: &'static str,
    /// `status`
    pub status: &'static str,
    /// `submissionteam`
    pub group: &'static str,
    /// `gradenoun`
    pub grade: &'static str,
    /// `maxgrade`
    pub maximum: &'static str,
    /// `lastmodifiedgrade`
    pub modified: &'static str,
    /// `pluginname` of `assignfeedback_comments`
    pub comments: &'static str,
    /// `submittedlateshort`, with `{}` for the time
    pub late: &'static str,
    /// `decsep`
    pub decimal: Decimal,
}

const fn language(
    code: &'static str,
    decimal: Decimal,
    words: [&'static str; 9],
) -> MoodleLanguage {
    let [id, name, status, group, grade, maximum, modified, comments, late] = words;
    MoodleLanguage {
        code,
        id,
        name,
        status,
        group,
        grade,
        maximum,
        modified,
        comments,
        late,
        decimal,
    }
}

#[rustfmt::skip]
pub const MOODLE_LANGUAGES: &[MoodleLanguage] = &[
    language("en", Point, ["Identifier", "Full name", "Status", "Group", "Grade", "Maximum grade", "Last modified (grade)", "Feedback comments", "{} late"]),
    language("ar", Point, ["المُعرَّف", "الاسم كاملا|ًالاسم كاملا", "الحالة", "المجموعة", "الدرجة|العلامة|درجة", "أعلى تقدير|أقصى علامة", "آخر تعديل (التقدير)|آخر تعديل (العلامة)", "تعليقات الإفادة", "{} متأخر"]),
    language("ca", Comma, ["Identificador", "Nom complet", "Estat", "Grup", "Qualificació", "Qualificació màxima", "Darrera modificació (qualificació)", "Comentaris de la retroacció|Comentaris de retroacció.|Comentaris de retroalimentació", "{} tard"]),
    language("de", Comma, ["ID", "Vollständiger Name", "Status", "Gruppe", "Bewertung", "Bestbewertung|Bestwertung", "Zuletzt geändert (Bewertung)", "Feedback als Kommentar", "{} später|{} zu spät"]),
    language("el", Comma, ["Αναγνωριστικό", "Πλήρες όνομα", "Κατάσταση", "Ομάδα", "Βαθμός", "Μέγιστος βαθμός", "Τελευταία τροποποίηση (βαθμολόγηση)", "Σχόλια ανατροφοδότησης", "{} αργά"]),
    language("es", Comma, ["Identificador", "Nombre completo", "Estado", "Grupo", "Calificación", "Calificación máxima", "Última modificación (calificación)", "Comentarios de retroalimentación", "{} después"]),
    language("eu", Comma, ["Identifikatzailea", "Izen osoa", "Egoera", "Taldea", "Kalifikazioa", "Gehieneko kalifikazioa|Gehienezko kalifikazioa", "Azken aldaketa (kalifikazioa)", "Feedback-iruzkinak", "{} beranduago"]),
    language("fr", Comma, ["Identifiant", "Nom complet", "Statut", "Groupe", "Note", "Note maximale", "Dernière modification (note)", "Feedback par commentaires", "En retard de {}"]),
    language("gl", Comma, ["Identificador", "Nome completo", "Estado", "Grupo", "Cualificación", "Cualificación máxima", "Última modificación (cualificación)", "Comentarios", "{} fora de prazo|{} fóra de prazo"]),
    language("it", Comma, ["Identificativo", "Nome", "Stato", "Gruppo", "Valutazione", "Valutazione massima", "Ultima modifica (valutazione)", "Commenti", "{} in ritardo"]),
    language("ja", Point, ["ID", "フルネーム", "ステータス|状態", "グループ", "評点", "最大評点", "最終更新日時 (評定)", "フィードバックコメント", "{} 遅く提出"]),
    language("ko", Point, ["식별자", "전체 이름", "상태", "그룹|모둠", "성적", "최대 성적", "마지막 수정됨(성적)", "피드백 코멘트", "{} 늦음"]),
    language("nl", Comma, ["Identificatie", "Volledige naam", "Status", "Groep", "Cijfer", "Maximaal cijfer", "Laatst gewijzigd (beoordeling)", "Feedback|Feedback tekstvak", "{} laat"]),
    language("pt", Comma, ["Identificador|Número de identificação", "Nome completo", "Estado", "Grupo", "Avaliação|Nota", "Nota máxima", "Última atualização (avaliação)", "Comentários de feedback", "{} atrasado"]),
    language("ro", Comma, ["Identificator", "Nume complet", "Status", "Grup", "Notă", "Notă maximă", "Ultima modificare (nota)", "Comentarii de feedback", "{} întârziere"]),
    language("ru", Comma, ["Идентификатор", "Полное имя", "Статус", "Группы", "Оценка", "Максимальная оценка", "Последнее изменение (оценка)", "Отзыв в виде комментария", "Срок выполнения закончился {} назад"]),
    language("sv", Comma, ["Identifierare", "Fullständigt namn|Hela namnet", "Status", "Grupp", "Betyg", "Maxbetyg|Maximalt betyg", "Senast modifierat (betyg)", "Återkoppling/kommentarer|Återkopplingskommentarer", "{} sent"]),
    language("tr", Comma, ["Tanımlayıcı", "Tam adı", "Durum", "Grup", "Not", "Enyüksek not", "Son düzenleme (not)", "Geri bildirim yorumları", "{} sonrası"]),
    language("uk", Comma, ["Ідентифікатор", "Повна назва", "Статус", "Група", "Оцінка", "Максимальна оцінка", "Востаннє змінювалося (оцінка)", "Відгук - коментарем", "Здано на {} пізніше"]),
    language("zh", Point, ["标识符|识别码", "全名", "状态", "小组|群组", "成绩", "最高分|最高成绩", "上次修改（评分）|最后修改（教师）", "反馈意见|评语反馈", "{}之后|迟{}"]),
];

impl MoodleLanguage {
    /// A status has parts, as in `Submitted for grading - 2 days late - Graded`.
    pub fn says_late(&self, status: &str) -> bool {
        let mut forms = self.late.split('|').filter_map(|form| form.split_once("{}"));
        forms.any(|(before, after)| {
            let mut parts = status.split(" - ").map(str::trim);
            parts.any(|part| part.starts_with(before) && part.ends_with(after))
        })
    }
}
